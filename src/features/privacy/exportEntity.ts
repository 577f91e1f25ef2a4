import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkEntityRef } from '../entities/checkEntityRef.js';
import type { Entity } from '../entities/Entity.js';
import type { EntityRef } from '../entities/EntityRef.js';
import type { PastEvent } from '../events/PastEvent.js';
import { listHistory } from '../events/store/listHistory.js';
import { selectPerson } from './store/selectPerson.js';

export interface EntityExport {
  entity: Entity;
  mergedKeys: string[];
  events: PastEvent[];
}

/** All that is stored about one entity, or null if nothing is. A merged visitor gives its user. */
export async function exportEntity(
  db: Database,
  dataset: Dataset,
  ref: EntityRef,
): Promise<EntityExport | null> {
  const person = await selectPerson(db, checkEntityRef(dataset, ref, ['entity']));
  if (!person) return null;
  const events = await listHistory(db, person.id, null, limits.exportedEvents + 1);
  if (events.length > limits.exportedEvents) {
    const message = `"${ref.key}" has more than ${limits.exportedEvents} events. Page through its history instead.`;
    throw new MeanderError('LIMIT_EXCEEDED', message, ['entity']);
  }
  return { entity: person.entity, mergedKeys: person.mergedKeys, events };
}
