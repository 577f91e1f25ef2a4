import { NONE } from '../../engine/log/EventTable.js';
import { liveEvents } from '../../engine/log/liveEvents.js';
import { seededRandom } from '../../engine/random/seededRandom.js';
import type { Domain } from '../datasets/Domain.js';
import { replicaOf } from '../evaluations/replicaOf.js';
import type { Replica } from '../live/Replica.js';

const LEAST_USERS = 500;

/**
 * About `most` events of a log, as whole histories of the anchor's entities, since half a history ranks differently.
 * Only where that would leave too few of them are their histories thinned too.
 */
export function sampleLog(replica: Replica, anchor: Domain | null, most: number): Replica {
  const share = most / replica.events.size;
  if (share >= 1) return replica;
  const { catalogue } = replica;
  const table = replica.events.snapshot();
  const random = seededRandom(1);
  const codes = anchor?.kind === 'logged' ? table.codes[catalogue.columnOf(anchor.id)] : null;
  const users = anchor ? catalogue.dictionaryOf(anchor).keys : [];
  const userShare = Math.min(1, Math.max(share, LEAST_USERS / users.length));
  const chances = users.map(() => (random() < userShare ? share / userShare : 0));
  const chanceOf = (event: number): number =>
    codes && codes[event] !== NONE ? chances[codes[event]] : share;
  return replicaOf(
    replica,
    liveEvents(table).filter((event) => random() < chanceOf(event)),
  );
}
