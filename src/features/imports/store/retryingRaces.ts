import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { ImportTransaction } from './inImportTurn.js';

const attempts = 4;

/** Runs `attempt` until it returns a result. It returns null when an erasure or a merge overtook it, and is undone. */
export async function retryingRaces<T>(sql: ImportTransaction, attempt: () => Promise<T | null>): Promise<T> {
  await sql`SAVEPOINT attempt`;
  for (let count = 0; count < attempts; count++) {
    const result = await attempt();
    if (result !== null) return result;
    await sql`ROLLBACK TO attempt`;
  }
  const message =
    'Entities in the file kept being erased or merged while it loaded. Nothing was imported: run it again.';
  throw new MeanderError('CONFLICT', message);
}
