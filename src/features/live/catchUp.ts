import { NONE } from '../../engine/log/EventTable.js';
import type { Database } from '../../platform/database/Database.js';
import type { Change } from '../changes/Change.js';
import { loadConfiguration } from './loadConfiguration.js';
import type { Replica } from './Replica.js';
import { changeStore } from './store/changeStore.js';

/**
 * `outdated`: a change too large to list came by, and the replica lacks it. `lost`: changes were pruned before it
 * read them, so it may lack an erasure too.
 */
export type Standing = { state: 'current' | 'deleted' | 'lost' } | { state: 'outdated'; eventCount: number };

/** Applies every change that was committed before the call. Calls for one replica must not overlap. */
export async function catchUp(db: Database, replica: Replica): Promise<Standing> {
  let standing: Standing = { state: 'current' };
  for (let goal = Infinity; replica.version < goal;) {
    const { dataset } = replica.configuration;
    const tail = await changeStore.after(db, dataset.id, replica.version);
    if (!tail) return { state: 'deleted' };
    const { changes, eventCount } = tail;
    if (!changes) return { state: 'lost' };
    goal = Math.min(goal, tail.version);
    if (changes.length === 0) break;

    const entities = await changeStore.entities(db, idsToRead(replica, changes));
    if (changes.some((change) => change.settings || change.rebuild))
      replica.configure(await loadConfiguration(db, dataset));
    replica.apply(changes, entities);
    if (changes.some((change) => change.rebuild)) standing = { state: 'outdated', eventCount };
  }
  return standing;
}

function idsToRead({ catalogue }: Replica, changes: readonly Change[]): number[] {
  const ids = new Set(changes.flatMap((change) => change.entityIds ?? []));
  for (const { added = [] } of changes) {
    for (const [entityIds] of added)
      for (const id of entityIds) if (catalogue.places.codeOf(id) === NONE) ids.add(id);
  }
  return [...ids];
}
