import type { Database } from '../../../platform/database/Database.js';
import { findDataset } from '../../datasets/store/findDataset.js';
import { possibleKeysIn } from '../../privacy/possibleKeysIn.js';
import { erasedAmong } from '../../privacy/store/erasedAmong.js';

/** An upload's name as a job may keep it: null if it names an erased key. */
export async function keptFileName(db: Database, datasetName: string, name: string): Promise<string | null> {
  const dataset = await findDataset(db, datasetName);
  return dataset && (await erasedAmong(db.sql, dataset, possibleKeysIn(name))).length > 0 ? null : name;
}
