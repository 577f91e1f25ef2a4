import { coalesce } from '../../platform/coalesce.js';
import type { Database } from '../../platform/database/Database.js';
import { limits } from '../../platform/limits.js';
import type { EventFact } from '../changes/Change.js';
import { checkLength } from '../checks/checkLength.js';
import type { Dataset } from '../datasets/Dataset.js';
import { EntityNumbering } from '../entities/EntityNumbering.js';
import { resolveEntities } from '../entities/store/resolveEntities.js';
import { knownIds } from '../live/knownIds.js';
import type { Replica } from '../live/Replica.js';
import { Race, retryAfterRace } from '../privacy/retryAfterRace.js';
import { loadErasures } from '../privacy/store/loadErasures.js';
import { type CheckedEvent, checkEvent, type NewEvent } from './checkEvent.js';
import { fingerprintOfContent } from './fingerprintOfContent.js';
import { insertEvents } from './store/insertEvents.js';

const SMALL_BATCH = 20;

interface Batch {
  db: Database;
  dataset: Dataset;
  replica: Replica | null;
  events: CheckedEvent[];
}

type Queue = (batch: Batch) => Promise<Set<CheckedEvent> | null>;

/** By dataset and address, since each mutation has a `Database` of its own that names its caller. */
const queues = new Map<string, Queue>();

/** Records all of a batch or none of it, and returns how many events were new. A replica saves looking keys up. */
export async function recordEvents(
  db: Database,
  dataset: Dataset,
  events: readonly NewEvent[],
  replica: Replica | null = null,
): Promise<number> {
  checkLength(events, 0, limits.batchSize, ['events']);
  const now = Date.now();
  const checked = events.map((event, index) => checkEvent(dataset, event, now, ['events', index]));
  const batch = { db, dataset, replica, events: checked };
  let added = checked.length > SMALL_BATCH ? null : await queueOf(batch)(batch);
  while (!added) added = await recordTogether([batch], false);
  return checked.filter((event) => added.has(event)).length;
}

/** Writers of a dataset take turns at its row, so small batches that arrive together share a transaction. */
function queueOf({ db, dataset }: Batch): Queue {
  const name = `${dataset.id} ${db.url}`;
  const queue = queues.get(name) ?? coalesce((batches: Batch[]) => recordTogether(batches, true));
  queues.set(name, queue);
  return queue;
}

/** Returns the events that were new, or null if it gave way and stored nothing. */
async function recordTogether(batches: Batch[], isShared: boolean): Promise<Set<CheckedEvent> | null> {
  const ids = new Set<string>();
  const distinct = batches
    .flatMap(({ events }) => events)
    .filter(({ id }) => id === null || (!ids.has(id) && ids.add(id)));
  // Logged domains are only ever added, so the longest list has every batch's.
  const newest = batches.reduce((a, b) =>
    b.dataset.loggedDomains.length > a.dataset.loggedDomains.length ? b : a,
  );
  const added = await retryAfterRace(() => record({ ...newest, events: distinct }, isShared));
  return added && new Set(added);
}

async function record(
  { db, dataset, replica, events }: Batch,
  isShared: boolean,
): Promise<CheckedEvent[] | null> {
  const erasures = await loadErasures(db, dataset, events);
  const kept = events.filter(
    ({ idFingerprint, entities, time }) =>
      !(idFingerprint && erasures.coversId(idFingerprint)) &&
      !entities.some((entity) => erasures.covers(entity, time)),
  );
  if (kept.length === 0) return [];

  const numbering = new EntityNumbering();
  const numbers = kept.map(({ entities }) => entities.map((entity) => numbering.numberOf(entity)));
  const known = knownIds(replica, numbering.entities, erasures);
  const unknown = numbering.entities.filter((_, index) => known[index] === null);
  const resolved = await resolveEntities(db, dataset, unknown, erasures);
  let next = 0;
  const entityIds = known.map((id) => id ?? resolved[next++]);
  if (entityIds.includes(0)) throw new Race();

  const rows = kept.map(({ id, idFingerprint, time, weight, typeId, rating }, index) => {
    const ascending = numbers[index].map((number) => entityIds[number]).sort((a, b) => a - b);
    const fact: EventFact = [ascending, time, weight, typeId, rating];
    return { event: kept[index], id, fingerprint: idFingerprint ?? fingerprintOfContent(fact), fact };
  });
  const added = await insertEvents(db, dataset.id, rows, { erasures, entityIds, isShared });
  return added && added.map(({ event }) => event);
}
