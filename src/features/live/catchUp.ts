import { NONE } from '../../engine/log/EventTable.js';
import type { Database } from '../../platform/database/Database.js';
import type { Change } from '../changes/Change.js';
import { loadConfiguration } from './loadConfiguration.js';
import type { Replica } from './Replica.js';
import { changeStore } from './store/changeStore.js';

/** `lost`: changes were pruned before it read them, or could not be applied, so it may lack an erasure. */
export type Standing = 'following' | 'deleted' | 'lost';

/** Applies every change that was committed before the call. Calls for one replica must not overlap. */
export async function catchUp(db: Database, replica: Replica): Promise<Standing> {
  for (let goal = Infinity; replica.version < goal;) {
    const { dataset } = replica.configuration;
    const tail = await changeStore.after(db, dataset.id, replica.version);
    if (!tail) return 'deleted';
    const { changes, eventCount } = tail;
    if (!changes) return 'lost';
    goal = Math.min(goal, tail.version);

    const entities = await changeStore.entities(db, idsToRead(replica, changes));
    if (changes.some((change) => change.settings || change.rebuild))
      replica.configure(await loadConfiguration(db, dataset));
    try {
      if (changes.length > 0) replica.apply(changes, entities);
    } catch (error) {
      // Trying again would count the first part twice.
      replica.log.error({ err: error }, 'Applying a change failed. The dataset will be loaded again.');
      return 'lost';
    }
    if (changes.some((change) => change.rebuild)) replica.outgrownAt = { eventCount };
    if (replica.version === tail.version) replica.erasureCount = tail.erasureCount;
  }
  return 'following';
}

function idsToRead({ catalogue }: Replica, changes: readonly Change[]): number[] {
  const ids = new Set(changes.flatMap((change) => change.entityIds ?? []));
  for (const { added = [] } of changes) {
    for (const [entityIds] of added)
      for (const id of entityIds) if (catalogue.places.codeOf(id) === NONE) ids.add(id);
  }
  return [...ids];
}
