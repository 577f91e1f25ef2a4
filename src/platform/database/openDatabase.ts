import type { Settings } from '../config/Settings.js';
import { MeanderError } from '../errors/MeanderError.js';
import { messageOf } from '../errors/messageOf.js';
import { joinCluster } from '../postgres/joinCluster.js';
import { checkServer } from './checkServer.js';
import { connectDatabase } from './connectDatabase.js';
import { connectionOptions } from './connectionOptions.js';
import type { Database } from './Database.js';
import { migrate } from './migrate.js';

/** Connects to the operator's PostgreSQL, or else to the private cluster, and migrates it. */
export async function openDatabase(settings: Pick<Settings, 'databaseUrl' | 'dataDir'>): Promise<Database> {
  const cluster = settings.databaseUrl ? undefined : await joinCluster(settings.dataDir);
  const url = cluster?.url ?? settings.databaseUrl!;
  let db: Database | undefined;
  const close = async (): Promise<void> => {
    try {
      await db?.close();
    } finally {
      await cluster?.leave();
    }
  };
  try {
    db = connectDatabase(url);
    await checkServer(db.sql);
    await migrate(db.sql, connectionOptions(url).schema);
    return { ...db, close };
  } catch (error) {
    await close();
    if (error instanceof MeanderError) throw error;
    throw new MeanderError('UNAVAILABLE', `Cannot prepare the database: ${messageOf(error)}.`);
  }
}
