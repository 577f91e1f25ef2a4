import type { Logger } from 'pino';

/** What is learnt about one request as it runs, for its limits, its line in the log and the metrics. */
export class Trace {
  readonly startedAt = performance.now();
  /** The root fields that it asked for. */
  fields?: string[];
  /** Of the errors in its answer. */
  codes?: Set<string>;
  cost = 0;
  tooCostly?: Error;

  constructor(readonly id: string) {}

  noteError(code: unknown): void {
    (this.codes ??= new Set()).add(String(code));
  }

  /** Where the cause of an internal error goes. A fault may strike every field of an answer, so only the first is kept. */
  logIn(log: Logger): Logger {
    const isRepeat = this.codes?.has('INTERNAL_SERVER_ERROR');
    return log.child({ requestId: this.id }, isRepeat ? { level: 'silent' } : {});
  }
}
