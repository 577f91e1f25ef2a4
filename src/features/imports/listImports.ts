import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { ImportRecord } from './ImportRecord.js';
import { importStore } from './store/importStore.js';

/** The latest first, undone ones included. `beforeId` goes on from an earlier page. */
export async function listImports(
  db: Database,
  dataset: Dataset,
  { first, beforeId }: { first?: number; beforeId?: number } = {},
): Promise<ImportRecord[]> {
  const records = await importStore.list(
    db,
    dataset.id,
    beforeId === undefined ? {} : { id: { lt: beforeId } },
    first,
  );
  return records.map((record) => ({ ...record, trace: undefined }));
}
