import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkEntityRef } from './checkEntityRef.js';
import type { Entity } from './Entity.js';
import type { EntityRef } from './EntityRef.js';
import { selectEntity } from './store/selectEntity.js';

/** Null for an entity that has no event and is not in the catalogue. A merged visitor gives its user. */
export async function findEntity(db: Database, dataset: Dataset, ref: EntityRef): Promise<Entity | null> {
  return selectEntity(db, checkEntityRef(dataset, ref, []));
}
