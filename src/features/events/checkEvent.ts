import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkEntityRef } from '../entities/checkEntityRef.js';
import { checkKey } from '../entities/checkKey.js';
import type { EntityKey } from '../entities/EntityKey.js';
import type { EntityRef } from '../entities/EntityRef.js';
import { checkRating } from './checkRating.js';
import { checkTime } from './checkTime.js';
import { checkWeight } from './checkWeight.js';
import { fingerprintOfId } from './fingerprintOfId.js';
import { requireEventType } from './requireEventType.js';

export interface NewEvent {
  id?: string | null;
  entities: readonly EntityRef[];
  time?: Date | null;
  weight?: number | null;
  type?: string | null;
  rating?: number | null;
}

export interface CheckedEvent {
  id: string | null;
  idFingerprint: string | null;
  entities: EntityKey[];
  time: number;
  weight: number;
  typeId: number | null;
  rating: number | null;
}

/** Checks a live event and fills in its defaults. */
export function checkEvent(dataset: Dataset, event: NewEvent, now: number, field: FieldPath): CheckedEvent {
  const { id = null, rating = null, type } = event;
  const time = event.time?.getTime() ?? now;
  const weight = event.weight ?? 1;
  if (id !== null) checkKey(id, [...field, 'id']);
  checkTime(time, now, [...field, 'time']);
  checkWeight(weight, [...field, 'weight']);
  if (rating !== null) checkRating(rating, [...field, 'rating']);
  const typeId = type == null ? null : requireEventType(dataset, type, [...field, 'type']).id;
  const entities = checkEntities(dataset, event.entities, [...field, 'entities']);
  return {
    id,
    idFingerprint: id === null ? null : fingerprintOfId(id),
    entities,
    time,
    weight,
    typeId,
    rating,
  };
}

function checkEntities(dataset: Dataset, refs: readonly EntityRef[], field: FieldPath): EntityKey[] {
  if (refs.length === 0)
    throw new MeanderError('BAD_USER_INPUT', 'An event names at least one entity.', field);
  const entities: EntityKey[] = [];
  for (const [index, ref] of refs.entries()) {
    const entity = checkEntityRef(dataset, ref, [...field, index]);
    if (entities.some(({ domainId }) => domainId === entity.domainId)) {
      const message = `An event names at most one entity per domain, but has two for "${ref.domain}". Send an event for each.`;
      throw new MeanderError('BAD_USER_INPUT', message, [...field, index, 'domain']);
    }
    entities.push(entity);
  }
  return entities;
}
