import type { Database } from '../../../platform/database/Database.js';
import type { Deed } from '../../audit/AuditEntry.js';
import { auditStore } from '../../audit/auditStore.js';
import type { Change } from '../../changes/Change.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { Erasures } from '../../privacy/Erasures.js';
import { loadErasures } from '../../privacy/store/loadErasures.js';
import { changeOfEntities } from '../changeOfEntities.js';
import type { ImportControl } from '../ImportControl.js';
import type { TracedImport } from '../ImportRecord.js';
import { linesPerFile } from '../reading/placeOf.js';
import { draftStore } from '../store/draftStore.js';
import type { StagedEvent } from '../store/encodeStagedEvents.js';
import { forgetErased } from '../store/forgetErased.js';
import { importStore } from '../store/importStore.js';
import type { ImportTransaction } from '../store/inImportTurn.js';
import { StagingStore } from '../store/StagingStore.js';
import { toSavedReading } from '../toSavedReading.js';
import type { CodedRows } from './CodedRows.js';
import { LogResolver } from './LogResolver.js';
import { rangeToReplace } from './rangeToReplace.js';
import { refuseDoubles } from './refuseDoubles.js';
import { type Named, reserveNames } from './reserveNames.js';
import { resolveKeys } from './resolveKeys.js';
import { saveStaged } from './saveStaged.js';
import type { ScannedLog } from './scanLog.js';
import { traceOf } from './traceOf.js';

export interface Load extends ImportControl {
  db: Database;
  transaction: ImportTransaction;
  dataset: Dataset;
  /** The dataset is this transaction's own, so other connections cannot see it. */
  created: boolean;
  hasEvents: boolean;
  /** The imports of events that stand, the latest first. */
  earlier: TracedImport[];
  fileDigests: string[];
  rows: AsyncIterable<CodedRows>;
}

export interface LoadedLog {
  importId: number;
  addedCount: number;
  replacedCount: number;
  erasedCount: number;
  labelledCount: number;
  domains: Named[];
  types: Named[];
}

/** Writes a checked log. */
export async function loadLog(load: Load, log: ScannedLog): Promise<LoadedLog> {
  const { db, transaction, dataset, hasEvents, earlier, signal, onProgress } = load;
  const { plan, reader, reading, span } = log;
  const range = rangeToReplace(log);
  const { trace, repeatedFiles } = traceOf(log, load);
  const erasures = load.created ? new Erasures(dataset, 0) : await loadErasures(db, dataset);
  // From here on, this row's foreign key keeps the dataset from being deleted.
  const importId = await importStore.insert(transaction, dataset.id, {
    fileNames: reading.table.fileNames,
    reading: toSavedReading(reading, {
      timeFormat: log.times?.format ?? undefined,
      decimal: log.formats.markOf(),
    }),
    trace,
    span,
  });
  const { domains, types } = await reserveNames(transaction, dataset, log);
  const resolver = new LogResolver(
    log,
    domains.map(({ id }) => id),
    erasures,
  );
  const entityIds = await resolveKeys(
    load,
    domains,
    log.keys,
    await resolver.codesInUse(load.rows),
    erasures,
  );

  const typeIds = types.map(({ id }) => id);
  let erasedCount = 0;
  async function* events(): AsyncGenerator<StagedEvent[]> {
    let done = 0;
    for await (const rows of load.rows) {
      const kept = resolver.eventsOf(rows, entityIds, typeIds);
      erasedCount += rows.ids.length - kept.length;
      const isRepeated = repeatedFiles.has(Math.floor(rows.lines[0] / linesPerFile));
      yield isRepeated ? kept.filter(({ id, fact: [, time] }) => id !== null || time !== null) : kept;
      onProgress?.({ phase: 'copying', share: (done += rows.ids.length) / log.goodCount });
    }
  }
  const hints = { hasEvents, hasIds: !!plan.roles.id, hasSeveralFiles: reading.table.fileNames.length > 1 };
  const staging = new StagingStore(transaction, { datasetId: dataset.id, importId, ...hints }, signal);
  // Nothing can match or merge in a new dataset, and a log that is in order gains nothing from being sorted.
  const isDirect = load.created && log.isInOrder && !hints.hasIds && !hints.hasSeveralFiles;
  await (isDirect ? staging.bypass(events()) : staging.copy(events()));

  onProgress?.({ phase: 'saving', share: null });
  const check = async (): Promise<void> => {
    if (hasEvents && !reading.options.append) await refuseDoubles(staging, log, domains, trace, earlier);
  };
  const itemIds = entityIds[plan.domains.findIndex(({ name }) => name === plan.itemDomain)];
  const setLabels = (): Promise<number[]> =>
    importStore.setLabels(
      transaction,
      new Map([...log.labels].map(([code, label]) => [itemIds[code], label])),
    );
  const { labelled, ...saved } = isDirect
    ? { addedCount: log.goodCount, replacedCount: 0, erasedCount: 0, labelled: await setLabels() }
    : await saveStaged(load, log, { staging, entityIds, erasures, range, check, setLabels });
  const { addedCount, replacedCount } = saved;
  const counts = {
    rowCount: reader.rowCount,
    rejectedCount: reader.badRows.count,
    addedCount,
    replacedCount,
  };
  await importStore.setCounts(transaction, importId, counts);
  await forgetErased(transaction, dataset, reading);

  await draftStore.confirmTypes(transaction, typeIds);
  const change: Change = {
    ...changeOfEntities(labelled),
    ...(addedCount + replacedCount > 0 && { rebuild: true }),
  };
  const deeds: Deed[] = load.created ? [{ subject: 'DATASET', name: dataset.name, action: 'CREATED' }] : [];
  for (const [table, subject, rows] of [
    ['domain', 'DOMAIN', domains],
    ['event_type', 'EVENT_TYPE', types],
  ] as const) {
    for (const { id, name } of rows.filter(({ added }) => added)) {
      await draftStore.publish(transaction, table, id, name);
      deeds.push({ subject, name, action: 'CREATED' });
      change.settings = true;
    }
  }
  await auditStore.record(transaction, load.db, dataset.id, deeds);
  if (Object.keys(change).length > 0)
    await appendChange(transaction, dataset.id, change, addedCount - replacedCount);
  signal?.throwIfAborted();
  erasedCount += saved.erasedCount;
  return { importId, addedCount, replacedCount, erasedCount, labelledCount: labelled.length, domains, types };
}
