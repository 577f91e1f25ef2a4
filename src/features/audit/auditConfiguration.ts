import type { Database } from '../../platform/database/Database.js';
import { configurationStore } from '../configuration/store/configurationStore.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import type { Configuration } from '../live/Configuration.js';
import { auditStore } from './auditStore.js';
import { compareConfigurations } from './compareConfigurations.js';

/** Records whatever a transaction has made different in a dataset's configuration. */
export async function auditConfiguration(
  transaction: SettingsTransaction,
  db: Database,
  datasetId: number,
  before: Configuration | null,
): Promise<void> {
  const after = await configurationStore.read(transaction, datasetId);
  await auditStore.record(transaction, db, datasetId, compareConfigurations(before, after));
}
