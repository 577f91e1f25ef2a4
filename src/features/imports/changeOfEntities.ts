import { limits } from '../../platform/limits.js';
import type { Change } from '../changes/Change.js';

/** Names the entities that changed, unless reloading the dataset is the shorter way. */
export function changeOfEntities(entityIds: number[]): Change {
  if (entityIds.length === 0) return {};
  return entityIds.length > limits.batchSize ? { rebuild: true } : { entityIds };
}
