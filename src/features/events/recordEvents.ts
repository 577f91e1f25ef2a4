import type { Database } from '../../platform/database/Database.js';
import { limits } from '../../platform/limits.js';
import type { EventFact } from '../changes/Change.js';
import { checkLength } from '../checks/checkLength.js';
import type { Dataset } from '../datasets/Dataset.js';
import { EntityNumbering } from '../entities/EntityNumbering.js';
import { resolveEntities } from '../entities/store/resolveEntities.js';
import { Race, retryAfterRace } from '../privacy/retryAfterRace.js';
import { loadErasures } from '../privacy/store/loadErasures.js';
import { type CheckedEvent, checkEvent, type NewEvent } from './checkEvent.js';
import { fingerprintOfContent } from './fingerprintOfContent.js';
import { insertEvents } from './store/insertEvents.js';

/** Records all of a batch or none of it, and returns how many events were new. */
export async function recordEvents(
  db: Database,
  dataset: Dataset,
  events: readonly NewEvent[],
): Promise<number> {
  checkLength(events, 0, limits.batchSize, ['events']);
  const now = Date.now();
  const checked = events.map((event, index) => checkEvent(dataset, event, now, ['events', index]));
  const ids = new Set<string>();
  const distinct = checked.filter(({ id }) => id === null || (!ids.has(id) && ids.add(id)));
  return retryAfterRace(() => record(db, dataset, distinct));
}

async function record(db: Database, dataset: Dataset, events: CheckedEvent[]): Promise<number> {
  const erasures = await loadErasures(db, dataset, events);
  const kept = events.filter(
    ({ idFingerprint, entities, time }) =>
      !(idFingerprint && erasures.coversId(idFingerprint)) &&
      !entities.some((entity) => erasures.covers(entity, time)),
  );
  if (kept.length === 0) return 0;

  const numbering = new EntityNumbering();
  const numbers = kept.map(({ entities }) => entities.map((entity) => numbering.numberOf(entity)));
  const entityIds = await resolveEntities(db, dataset, numbering.entities, erasures);
  if (entityIds.includes(0)) throw new Race();

  const rows = kept.map(({ id, idFingerprint, time, weight, typeId, rating }, index) => {
    const ascending = numbers[index].map((number) => entityIds[number]).sort((a, b) => a - b);
    const fact: EventFact = [ascending, time, weight, typeId, rating];
    return { id, fingerprint: idFingerprint ?? fingerprintOfContent(fact), fact };
  });
  return insertEvents(db, dataset.id, rows, erasures, entityIds);
}
