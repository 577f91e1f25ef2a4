import type { Database } from '../../platform/database/Database.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkKey } from '../entities/checkKey.js';
import { fingerprintOfId } from './fingerprintOfId.js';
import { deleteByFingerprints } from './store/deleteByFingerprints.js';

/** Deletes the events with these ids, and returns how many there were. The ids may then be used again. */
export async function deleteEvents(db: Database, dataset: Dataset, ids: readonly string[]): Promise<number> {
  checkLength(ids, 0, limits.batchSize, ['ids']);
  ids.forEach((id, index) => checkKey(id, ['ids', index]));
  return deleteByFingerprints(db, dataset.id, ids.map(fingerprintOfId));
}
