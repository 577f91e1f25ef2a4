import type { Database } from '../../../platform/database/Database.js';
import type { Change } from '../../changes/Change.js';
import { appendChange } from '../../changes/store/appendChange.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { findStaleEntities } from '../../entities/store/findStaleEntities.js';
import { resolveEntities } from '../../entities/store/resolveEntities.js';
import { Erasures } from '../../privacy/Erasures.js';
import { Race } from '../../privacy/retryAfterRace.js';
import { loadErasures } from '../../privacy/store/loadErasures.js';
import { changeOfEntities } from '../changeOfEntities.js';
import type { ImportControl } from '../ImportControl.js';
import { BadRows } from '../reading/BadRows.js';
import { draftStore } from '../store/draftStore.js';
import type { StagedEvent } from '../store/encodeStagedEvents.js';
import { importStore } from '../store/importStore.js';
import type { ImportTransaction } from '../store/inImportTurn.js';
import { type IdClash, StagingStore } from '../store/StagingStore.js';
import { LogResolver } from './LogResolver.js';
import { type Named, reserveNames } from './reserveNames.js';
import type { ScannedLog } from './scanLog.js';

export interface Load extends ImportControl {
  db: Database;
  transaction: ImportTransaction;
  dataset: Dataset;
  /** The dataset is this transaction's own, so other connections cannot see it. */
  created: boolean;
  hasEvents: boolean;
  fileName: string;
}

export interface LoadedLog {
  addedCount: number;
  erasedCount: number;
  labelledCount: number;
  domains: Named[];
  types: Named[];
}

/** Writes a checked log. Throws `Race` if one of its entities was erased or merged meanwhile. */
export async function loadLog(load: Load, log: ScannedLog): Promise<LoadedLog> {
  const { db, transaction, dataset, fileName, signal, onProgress } = load;
  const { plan, digest, rowCount } = log;
  const erasures = load.created ? new Erasures(dataset, 0) : await loadErasures(db, dataset);
  const seenBefore = await importStore.hasDigest(transaction, dataset.id, digest);
  // From here on, this row's foreign key keeps the dataset from being deleted.
  const importId = await importStore.insert(transaction, {
    datasetId: dataset.id,
    fileName,
    digest,
    rowCount,
  });
  const { domains, types } = await reserveNames(transaction, dataset, log);
  const resolver = new LogResolver(
    log,
    domains.map(({ id }) => id),
    erasures,
  );
  const entityIds = await resolveKeys(load, log, domains, await resolver.codesInUse(), erasures);

  const typeIds = types.map(({ id }) => id);
  let erasedCount = 0;
  async function* events(): AsyncGenerator<StagedEvent[]> {
    let done = 0;
    for await (const rows of log.rows) {
      const kept = resolver.eventsOf(rows, entityIds, typeIds);
      erasedCount += rows.ids.length - kept.length;
      yield seenBefore ? kept.filter(({ id, fact: [, time] }) => id !== null || time !== null) : kept;
      onProgress?.({ phase: 'copying', share: (done += rows.ids.length) / rowCount });
    }
  }
  const staging = new StagingStore(transaction, dataset.id, signal);
  await staging.copy(events());

  onProgress?.({ phase: 'saving', share: null });
  if (plan.roles.id) refuseClashes(await staging.findIdClashes(), plan.roles.id.name);
  const addedCount = await staging.merge(importId, { hasEvents: load.hasEvents, hasIds: !!plan.roles.id });
  await importStore.setAddedCount(transaction, importId, addedCount);
  const itemIds = entityIds[plan.domains.findIndex(({ name }) => name === plan.itemDomain)];
  const labels = new Map([...log.labels].map(([code, label]) => [itemIds[code], label]));
  const labelled = await importStore.setLabels(transaction, labels);

  const stale = await findStaleEntities(transaction, dataset.id, erasures, idsAmong(entityIds));
  if (stale.size > 0) throw new Race();
  await draftStore.confirmTypes(transaction, typeIds);
  const change: Change = { ...changeOfEntities(labelled), ...(addedCount > 0 && { rebuild: true }) };
  for (const [table, rows] of [
    ['domain', domains],
    ['event_type', types],
  ] as const) {
    for (const { id, name } of rows.filter(({ added }) => added)) {
      await draftStore.publish(transaction, table, id, name);
      change.settings = true;
    }
  }
  if (Object.keys(change).length > 0) await appendChange(transaction, dataset.id, change, addedCount);
  signal?.throwIfAborted();
  return { addedCount, erasedCount, labelledCount: labelled.length, domains, types };
}

/** Per domain, entity ids by code, with 0 for a code that is not in use. */
async function resolveKeys(
  { db, transaction, dataset, signal }: Load,
  log: ScannedLog,
  domains: Named[],
  codesInUse: number[][],
  erasures: Erasures,
): Promise<Int32Array[]> {
  const tables: Int32Array[] = [];
  for (const [domain, { id: domainId, added }] of domains.entries()) {
    const table = new Int32Array(log.keys[domain].length);
    for (let start = 0; start < codesInUse[domain].length; start += 10_000) {
      signal?.throwIfAborted();
      const codes = codesInUse[domain].slice(start, start + 10_000);
      const keys = codes.map((code) => log.keys[domain][code]);
      const ids = added
        ? await draftStore.insertEntities(transaction, domainId, keys)
        : await resolveEntities(
            db,
            dataset,
            keys.map((key) => ({ domainId, key })),
            erasures,
          );
      if (ids.includes(0)) throw new Race();
      codes.forEach((code, index) => (table[code] = ids[index]));
    }
    tables.push(table);
  }
  return tables;
}

function* idsAmong(tables: Int32Array[]): Generator<number> {
  for (const table of tables) yield* table.filter((id) => id !== 0);
}

function refuseClashes(clashes: IdClash[], column: string): void {
  const badRows = new BadRows();
  for (const { line, id, count, otherLine } of clashes) {
    const other = otherLine === null ? 'A stored event' : `Line ${otherLine}`;
    badRows.add({ line, column, value: id, cause: `${other} has the same id but differs.` }, count);
  }
  badRows.throwIfAny();
}
