import type { Database } from '../../../src/platform/database/Database.js';
import { waitUntil } from '../../support/waitUntil.js';

/** Takes a lock, starts work that needs it, and runs `meanwhile` once that work waits. Then it lets the work go on. */
export async function whileBlocked<T>(
  { sql }: Database,
  lock: string,
  start: () => Promise<T>,
  meanwhile: () => unknown,
): Promise<T> {
  const { work } = await sql.begin(async (transaction) => {
    await transaction.unsafe(lock);
    const work = start();
    const waiting = () =>
      sql`SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await waitUntil(async () => (await waiting()).count > 0);
    await meanwhile();
    return { work };
  });
  return work;
}
