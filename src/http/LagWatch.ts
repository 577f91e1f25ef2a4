import { limits } from '../platform/limits.js';

/** One long turn, such as the load of a dataset, is not overload, however long it lasts. */
const minLateTurns = 3;

/** Tells when the event loop has been behind for a while. `tick` is to be called every `tickMilliseconds`. */
export class LagWatch {
  static readonly tickMilliseconds = 100;
  private lateTurns = 0;
  private onTimeAt: number;

  constructor(private tickedAt: number) {
    this.onTimeAt = tickedAt;
  }

  tick(now: number): void {
    if (this.isLate(now)) this.lateTurns++;
    else [this.lateTurns, this.onTimeAt] = [0, now];
    this.tickedAt = now;
  }

  /** Even then, each turn takes requests until it is late itself, so the server goes on working at its full rate. */
  isOverloaded(now: number): boolean {
    return (
      this.lateTurns >= minLateTurns && now - this.onTimeAt > limits.lagSeconds * 1000 && this.isLate(now)
    );
  }

  private isLate(now: number): boolean {
    return now - this.tickedAt > LagWatch.tickMilliseconds + limits.lagMilliseconds;
  }
}
