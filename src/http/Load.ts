import { MeanderError } from '../platform/errors/MeanderError.js';
import { limits } from '../platform/limits.js';
import { LagWatch } from './LagWatch.js';

/** A body this small is taken whatever the large ones hold, so that batches cannot shut out rankings. */
const smallBodyBytes = 16 * 2 ** 10;
/** Making an error records a stack, which is too slow for a server that is already behind. */
const overloaded = new MeanderError('OVERLOADED', 'The server is overloaded. Try again shortly.');

/** The requests in flight and the memory that their bodies take. It refuses what would be too much. */
export class Load {
  /** The bytes that each holds. */
  private readonly requests = new Map<object, number>();
  private bytes = 0;
  private readonly lag = new LagWatch(performance.now());
  private readonly timer = setInterval(
    () => this.lag.tick(performance.now()),
    LagWatch.tickMilliseconds,
  ).unref();

  get inFlight(): number {
    return this.requests.size;
  }

  enter(request: object, now: number): void {
    if (this.requests.size >= limits.requestsInFlight || this.lag.isOverloaded(now)) throw overloaded;
    this.requests.set(request, 0);
  }

  /** Makes room for more of a request's body. */
  hold(request: object, bytes: number): void {
    const held = this.requests.get(request);
    if (held === undefined) return;
    if (held + bytes > smallBodyBytes && this.bytes + bytes > limits.bytesInFlight) throw overloaded;
    this.requests.set(request, held + bytes);
    this.bytes += bytes;
  }

  leave(request: object): void {
    this.bytes -= this.requests.get(request) ?? 0;
    this.requests.delete(request);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
