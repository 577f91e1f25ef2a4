import type { Dataset } from '../features/datasets/Dataset.js';
import type { Database } from '../platform/database/Database.js';
import { withDatabase } from './withDatabase.js';

export async function withDataset<Result>(
  name: string,
  use: (db: Database, dataset: Dataset) => Promise<Result>,
): Promise<Result> {
  const { requireDataset } = await import('../features/datasets/requireDataset.js');
  return withDatabase(async (db) => use(db, await requireDataset(db, name)));
}
