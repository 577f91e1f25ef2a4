import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkEntityRef } from '../entities/checkEntityRef.js';
import type { EntityRef } from '../entities/EntityRef.js';
import { writeErasure } from './store/writeErasure.js';

/**
 * Erases an entity, the visitors merged into it and all its events. Returns 1, or 0 if the key was unknown: it is
 * recorded as erased all the same, since its events may still be on their way.
 */
export async function eraseEntity(db: Database, dataset: Dataset, ref: EntityRef): Promise<number> {
  return writeErasure(db, dataset, checkEntityRef(dataset, ref, ['entity']));
}
