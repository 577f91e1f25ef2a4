import { NONE } from '../../engine/log/EventTable.js';
import { liveEvents } from '../../engine/log/liveEvents.js';
import { seededRandom } from '../../engine/random/seededRandom.js';
import type { Domain } from '../datasets/Domain.js';
import { replicaOf } from '../evaluations/replicaOf.js';
import type { Replica } from '../live/Replica.js';

/** About `most` events of a log, as whole histories of the anchor's entities, since half a history ranks differently. */
export function sampleLog(replica: Replica, anchor: Domain | null, most: number): Replica {
  const share = most / replica.events.size;
  if (share >= 1) return replica;
  const { catalogue } = replica;
  const table = replica.events.snapshot();
  const random = seededRandom(1);
  const codes = anchor?.kind === 'logged' ? table.codes[catalogue.columnOf(anchor.id)] : null;
  const isKept = anchor ? catalogue.dictionaryOf(anchor).keys.map(() => random() < share) : [];
  return replicaOf(
    replica,
    liveEvents(table).filter((event) =>
      codes && codes[event] !== NONE ? isKept[codes[event]] : random() < share,
    ),
  );
}
