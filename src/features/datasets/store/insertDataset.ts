import type { Database } from '../../../platform/database/Database.js';
import { auditConfiguration } from '../../audit/auditConfiguration.js';
import { auditStore } from '../../audit/auditStore.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../Dataset.js';
import { readDataset } from './readDataset.js';
import type { SettingsTransaction } from './SettingsTransaction.js';

interface NewDataset {
  name: string;
  timeZone: string;
  domains: { name: string; role: 'USER' | 'ITEM' | null }[];
}

/** `furnish` runs before anyone can see the dataset. Returns null if the name is taken. */
export function insertDataset(
  db: Database,
  { domains, ...data }: NewDataset,
  furnish: (transaction: SettingsTransaction, dataset: Dataset) => Promise<void>,
): Promise<Dataset | null> {
  return db.prisma.$transaction(async (transaction) => {
    const [row] = await transaction.dataset.createManyAndReturn({ data, skipDuplicates: true });
    if (!row) return null;
    await transaction.domain.createMany({
      data: domains.map((domain) => ({ ...domain, datasetId: row.id })),
    });
    const dataset = await readDataset(transaction, row.id);
    await furnish(transaction, dataset);
    await auditStore.record(transaction, db, row.id, [
      { subject: 'DATASET', name: row.name, action: 'CREATED' },
    ]);
    await auditConfiguration(transaction, db, row.id, null);
    await appendChange(transaction, row.id, { settings: true });
    return dataset;
  });
}
