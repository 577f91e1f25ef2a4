import type { Database } from '../../../platform/database/Database.js';
import { auditConfiguration } from '../../audit/auditConfiguration.js';
import { appendChange } from '../../changes/store/appendChange.js';
import { configurationStore } from '../../configuration/store/configurationStore.js';
import type { Dataset } from '../Dataset.js';
import type { SettingsTransaction } from './SettingsTransaction.js';

/**
 * Runs one change to a dataset's configuration at a time, records and announces it. `change` gets the dataset as it is under
 * the lock, so that what it checks (that a domain exists, that a bias is unused) still holds at the commit.
 */
export function changeSettings<T>(
  db: Database,
  { id }: Dataset,
  change: (transaction: SettingsTransaction, current: Dataset) => Promise<T>,
): Promise<T> {
  return db.prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT FROM dataset WHERE id = ${id} FOR NO KEY UPDATE`;
    const before = await configurationStore.read(transaction, id);
    const result = await change(transaction, before.dataset);
    await auditConfiguration(transaction, db, id, before);
    await appendChange(transaction, id, { settings: true });
    return result;
  });
}
