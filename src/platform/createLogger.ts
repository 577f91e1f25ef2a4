import { type Logger, pino } from 'pino';

/** Writes JSON lines to standard error, which leaves standard output to results. Never give it a request or a key. */
export function createLogger(): Logger {
  return pino(pino.destination(process.stderr.fd));
}
