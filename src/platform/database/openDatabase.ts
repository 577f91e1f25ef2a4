import type { Settings } from '../config/Settings.js';
import { joinCluster } from '../postgres/joinCluster.js';
import { connectDatabase } from './connectDatabase.js';
import type { Database } from './Database.js';
import { prepareDatabase } from './prepareDatabase.js';
import type { Migration } from './readMigrations.js';

/** Connects to the operator's PostgreSQL, or else to the private cluster, and migrates it. */
export async function openDatabase(
  settings: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  migrations?: Migration[],
): Promise<Database> {
  if (settings.databaseUrl) return connectDatabase(await prepareDatabase(settings.databaseUrl, migrations));

  const cluster = await joinCluster(settings.dataDir);
  try {
    const db = connectDatabase(await prepareDatabase(cluster.url, migrations));
    return { ...db, close: () => db.close().finally(() => cluster.leave()) };
  } catch (error) {
    await cluster.leave();
    throw error;
  }
}
