import type { EventFact } from '../../changes/Change.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { checkEntityUpdate } from '../../entities/checkEntityUpdate.js';
import { checkKey } from '../../entities/checkKey.js';
import { checkRating } from '../../events/checkRating.js';
import { checkTime } from '../../events/checkTime.js';
import { checkWeight } from '../../events/checkWeight.js';
import { requireEventType } from '../../events/requireEventType.js';
import type { ImportControl } from '../ImportControl.js';
import { refusal } from '../refusal.js';
import { archiveStore } from '../store/archiveStore.js';
import type { StagedEvent } from '../store/encodeStagedEvents.js';
import type { ImportTransaction } from '../store/inImportTurn.js';
import { StagingStore } from '../store/StagingStore.js';
import { toStagedEvent } from '../toStagedEvent.js';
import type { ArchivedEvent, readArchive } from './readArchive.js';

export interface Restored {
  entityCount: number;
  eventCount: number;
}

/** Writes the entities, events and erasures into a dataset that has the archive's configuration and no data. */
export async function loadArchive(
  transaction: ImportTransaction,
  dataset: Dataset,
  domainIds: number[],
  archive: ReturnType<typeof readArchive>,
  { signal, onProgress }: ImportControl,
): Promise<Restored> {
  const ids = new Map(dataset.loggedDomains.map(({ id }) => [id, new Map<string, number>()]));
  const idOf = (domainId: number, key: string): number => {
    const id = ids.get(domainId)?.get(key);
    if (id === undefined) throw refusal(`The file does not list the entity "${key}".`);
    return id;
  };
  let entityCount = 0;
  const visitors: { domainId: number; key: string; mergedInto?: string }[] = [];
  const checked = archive.entities((entity) => ({
    ...entity,
    domainId: checkEntityUpdate(dataset, entity, []).domainId,
  }));
  for await (const entities of checked) {
    const rows = await archiveStore.insertEntities(transaction, entities);
    if (rows.length < entities.length)
      throw refusal('An entity is listed twice, or was recorded during the restore.');
    for (const { id, domainId, key } of rows) ids.get(domainId)!.set(key, id);
    visitors.push(...entities.filter(({ mergedInto }) => mergedInto !== undefined));
    entityCount += rows.length;
  }
  await archiveStore.setMerged(
    transaction,
    visitors.map(({ domainId, key, mergedInto }) => [idOf(domainId, key), idOf(domainId, mergedInto!)]),
  );

  const now = Date.now();
  function stagedOf([keys, time, weight, type, rating, id]: ArchivedEvent, line: number): StagedEvent {
    if (time !== null) checkTime(time, now);
    if (rating !== null) checkRating(rating);
    if (id !== null) checkKey(id);
    checkWeight(weight);
    const entityIds = keys.flatMap((key, column) => (key === null ? [] : [idOf(domainIds[column], key)]));
    if (entityIds.length === 0) throw refusal('The event names no entity.');
    const typeId = type === null ? null : requireEventType(dataset, type, []).id;
    const fact: EventFact = [entityIds.sort((a, b) => a - b), time, weight, typeId, rating];
    return toStagedEvent(line, id, fact);
  }
  const target = {
    datasetId: dataset.id,
    importId: null,
    hasEvents: false,
    hasIds: true,
    hasSeveralFiles: false,
  };
  const staging = new StagingStore(transaction, target, signal);
  await staging.copy(archive.events(stagedOf, (share) => onProgress?.({ phase: 'copying', share })));
  onProgress?.({ phase: 'saving', share: null });
  const eventCount = await staging.insertAll();
  for await (const erasures of archive.erasures())
    await archiveStore.insertErasures(transaction, dataset.id, erasures);
  await archiveStore.adoptSalt(transaction, dataset.id, (await archive.head()).salt);
  await appendChange(transaction, dataset.id, { rebuild: true, settings: true }, eventCount);
  signal?.throwIfAborted();
  return { entityCount, eventCount };
}
