import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';

const slowMilliseconds = 1000;
/** Lines are written synchronously, so a flood of refusals must not become a flood of lines. */
const linesPerSecond = 100;

/** A line for each request that failed or was slow, and at the level `debug` for every one. */
export class RequestLog {
  private second = 0;
  private lines = 0;
  private skipped = 0;
  private readonly logsAll: boolean;

  constructor(private readonly log: Logger) {
    this.logsAll = log.isLevelEnabled('debug');
  }

  /** It holds no URL, query, variable or error message, since any of them may quote a key. */
  note({ request, statusCode: status }: FastifyReply, route: string, milliseconds: number): void {
    const { trace, caller, method } = request;
    const isSlow = milliseconds >= slowMilliseconds;
    if (!this.logsAll && !((trace.codes || isSlow) && this.hasRoom())) return;
    const line = {
      requestId: trace.id,
      method,
      route,
      status,
      milliseconds: Math.round(milliseconds * 10) / 10,
      keyId: caller?.keyId,
      fields: trace.fields,
      codes: trace.codes && [...trace.codes],
      skipped: this.skipped || undefined,
    };
    this.skipped = 0;
    if (trace.codes) this.log.warn(line, 'A request ended with an error.');
    else if (isSlow) this.log.warn(line, 'A request was slow.');
    else this.log.debug(line, 'A request was answered.');
  }

  private hasRoom(): boolean {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.second) [this.second, this.lines] = [second, 0];
    if (++this.lines <= linesPerSecond) return true;
    this.skipped++;
    return false;
  }
}
