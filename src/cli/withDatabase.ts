import { userInfo } from 'node:os';
import { readSettings } from '../platform/config/readSettings.js';
import type { Database } from '../platform/database/Database.js';

/** Opens the database that the environment names for as long as `use` runs. */
export async function withDatabase<Result>(use: (db: Database) => Promise<Result>): Promise<Result> {
  const { openDatabase } = await import('../platform/database/openDatabase.js');
  const db = await openDatabase(readSettings(process.env));
  try {
    return await use({
      ...db,
      actor: { name: userName(), keyId: null, channel: 'COMMAND_LINE', reference: null },
    });
  } finally {
    await db.close();
  }
}

/** A container may run under an id that has no name. */
function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
