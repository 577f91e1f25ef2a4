import { findStaleEntities } from '../../entities/store/findStaleEntities.js';
import type { Erasures } from '../../privacy/Erasures.js';
import type { BadRow } from '../reading/BadRows.js';
import { describePlace } from '../reading/describePlace.js';
import { placeOf } from '../reading/placeOf.js';
import type { IdClash, StagingStore } from '../store/StagingStore.js';
import type { Load } from './loadLog.js';
import type { TimeRange } from './rangeToReplace.js';
import type { ScannedLog } from './scanLog.js';

export interface Staged {
  staging: StagingStore;
  /** Per domain, by code. */
  entityIds: Int32Array[];
  erasures: Erasures;
  range: TimeRange | null;
  /** Called once the stored events are as the new rows will find them. */
  check: () => Promise<void>;
  /** Returns the entities whose label changed. */
  setLabels: () => Promise<number[]>;
}

export interface Saved {
  addedCount: number;
  replacedCount: number;
  /** Rows whose entity was erased during the import. */
  erasedCount: number;
  labelled: number[];
}

/** Turns staged rows into events. It ends with the dataset's row locked. */
export async function saveStaged(
  { transaction, dataset }: Load,
  { plan, reader }: ScannedLog,
  { staging, entityIds, erasures, range, check, setLabels }: Staged,
): Promise<Saved> {
  let erasedCount = 0;
  let isLocked = false;
  /** Locks out erasures and merges, and applies those since the keys were looked up. Returns the ids they touched. */
  async function catchUp(): Promise<number[]> {
    if (isLocked) return [];
    isLocked = true;
    const stale = await findStaleEntities(transaction, dataset.id, erasures, idsAmong(entityIds));
    if (stale.size > 0) erasedCount += await staging.redirect(stale);
    return [...stale].flatMap(([id, userId]) => (userId === null ? [id] : [id, userId]));
  }

  // Locks are taken on entities, then the dataset, then stored events, and each as late as that order allows.
  let labelled = range && (await setLabels());
  if (range) await catchUp();
  const replacedCount = range ? await staging.replace(range) : 0;
  if (plan.roles.id) {
    let clashCount = await staging.findIdClashes();
    // A stored event may differ only because its visitor has just been merged.
    if (clashCount > 0 && (await staging.hasPeopleChanged(erasures))) {
      labelled ??= await setLabels();
      await catchUp();
      clashCount = await staging.findIdClashes();
    }
    if (clashCount > 0)
      await reader.reject(asBadRows(staging.takeIdClashes(), plan.roles.id.name, reader.table.fileNames));
  }
  await check();
  let addedCount = await staging.merge();
  labelled ??= await setLabels();
  const touched = await catchUp();
  if (touched.length > 0) addedCount += await staging.mergeAgain(touched);
  return { addedCount, replacedCount, erasedCount, labelled };
}

async function* asBadRows(
  batches: AsyncIterable<IdClash[]>,
  column: string,
  fileNames: string[],
): AsyncGenerator<BadRow, void> {
  for await (const clashes of batches) {
    for (const { line, id, otherLine } of clashes) {
      const other = otherLine === null ? 'A stored event' : describePlace(placeOf(otherLine, fileNames));
      yield { line, column, value: id, cause: `${other} has the same id but differs.` };
    }
  }
}

function* idsAmong(tables: Int32Array[]): Generator<number> {
  for (const table of tables) yield* table.filter((id) => id !== 0);
}
