import type { Settings } from '../../platform/config/Settings.js';
import { isOutage } from '../../platform/database/isOutage.js';
import { openDatabase } from '../../platform/database/openDatabase.js';
import { readMigrations } from '../../platform/database/readMigrations.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { messageOf } from '../../platform/errors/messageOf.js';
import { splitLines } from '../imports/formats/splitLines.js';
import { refusal } from '../imports/refusal.js';
import { BackupReader } from './BackupReader.js';
import { backupStore } from './backupStore.js';

const inUse = (): MeanderError =>
  new MeanderError(
    'ALREADY_EXISTS',
    'This database has been used. Restore into a new one, or a new MEANDER_DATA_DIR, before any server starts on it.',
  );

/**
 * Loads what `exportDatabase` wrote into an empty database, all of it or none. The database is migrated only as far
 * as the backup was, so the next start upgrades it like any other.
 */
export async function restoreDatabase(
  settings: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  text: AsyncIterable<string>,
  shipped = readMigrations(),
): ReturnType<typeof backupStore.count> {
  const reader = new BackupReader(splitLines(text, 2 ** 28));
  const { migrations, tables, sequences } = await reader.head();
  if (migrations.some((name, index) => name !== shipped[index]?.name))
    throw new MeanderError('CONFLICT', 'A newer version of Meander wrote this file. Upgrade Meander.');

  const db = await openDatabase(settings, shipped.slice(0, migrations.length)).catch((error: unknown) => {
    throw error instanceof MeanderError && error.code === 'CONFLICT' ? inUse() : error;
  });
  try {
    return await backupStore.inTransaction(db, async (sql) => {
      if (!(await backupStore.lockIfEmpty(sql, tables))) throw inUse();
      for (const table of tables) await backupStore.write(sql, table, reader.rows());
      await reader.end();
      await backupStore.setSequences(sql, sequences);
      await backupStore.analyze(sql, tables);
      return backupStore.count(sql);
    });
  } catch (error) {
    if (error instanceof MeanderError || isOutage(error)) throw error;
    throw refusal(`Nothing was restored. The file may be cut short or damaged: ${messageOf(error)}.`);
  } finally {
    await db.close();
  }
}
