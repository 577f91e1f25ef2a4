import { type Logger, pino } from 'pino';
import { readSettings } from './config/readSettings.js';
import { loggedError } from './errors/loggedError.js';

/**
 * Writes JSON lines to standard error, which leaves standard output to results. Give it an error as `err`, with a
 * message of your own, and never a request or a key.
 */
export function createLogger(): Logger {
  const options = {
    level: readSettings().logLevel ?? 'info',
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level: string) => ({ level }) },
    serializers: { err: (error: unknown) => loggedError(error) },
  };
  return pino(options, pino.destination(process.stderr.fd));
}
