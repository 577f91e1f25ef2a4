import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkEntityRef } from './checkEntityRef.js';
import type { EntityRef } from './EntityRef.js';
import { findEntityIds } from './store/findEntityIds.js';
import { writeHidden } from './store/writeHidden.js';

/** Hides or shows entities, all or none, and returns how many changed. Showing also undoes a delisting. */
export async function setHidden(
  db: Database,
  dataset: Dataset,
  refs: readonly EntityRef[],
  hidden: boolean,
): Promise<number> {
  checkLength(refs, 0, limits.batchSize, ['entities']);
  const entities = refs.map((ref, index) => checkEntityRef(dataset, ref, ['entities', index]));
  const ids = (await findEntityIds(db, entities)).map((id, index) => {
    if (id !== null) return id;
    const message = `The domain "${refs[index].domain}" has no entity "${refs[index].key}".`;
    throw new MeanderError('NOT_FOUND', message, ['entities', index, 'key']);
  });
  return writeHidden(db, dataset.id, [...new Set(ids)], hidden);
}
