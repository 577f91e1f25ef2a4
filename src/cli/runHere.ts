import type { Logger } from 'pino';
import type { RunControl } from '../features/evaluations/Pace.js';
import type { Database } from '../platform/database/Database.js';
import { withDatabase } from './withDatabase.js';

/** Runs a job's function in this process, and names each of its stages on standard error. */
export async function runHere<Input, Result>(
  job: (input: Input, context: RunControl & { db: Database; log: Logger }) => Promise<Result>,
  input: Input,
): Promise<Result> {
  const { createLogger } = await import('../platform/createLogger.js');
  let stage = '';
  const progress = (fraction: number, message: string): void => {
    if (message !== stage)
      console.error(`${String(Math.floor(100 * fraction)).padStart(3)}% ${(stage = message)}`);
  };
  return withDatabase((db) => job(input, { db, log: createLogger(), progress }));
}
