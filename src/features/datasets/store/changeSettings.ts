import type { Database } from '../../../platform/database/Database.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../Dataset.js';
import { readDataset } from './readDataset.js';
import type { SettingsTransaction } from './SettingsTransaction.js';

/**
 * Runs one change to a dataset's configuration at a time, and announces it. `change` gets the dataset as it is under
 * the lock, so that what it checks (that a domain exists, that a bias is unused) still holds at the commit.
 */
export function changeSettings<T>(
  db: Database,
  { id }: Dataset,
  change: (transaction: SettingsTransaction, current: Dataset) => Promise<T>,
): Promise<T> {
  return db.prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT FROM dataset WHERE id = ${id} FOR NO KEY UPDATE`;
    const result = await change(transaction, await readDataset(transaction, id));
    await appendChange(transaction, id, { settings: true });
    return result;
  });
}
