import { NONE } from '../../engine/log/EventTable.js';
import { liveEvents } from '../../engine/log/liveEvents.js';
import { seededRandom } from '../../engine/random/seededRandom.js';
import { shuffled } from '../../engine/random/shuffled.js';
import type { Domain } from '../datasets/Domain.js';
import { orderedEvents } from '../evaluations/orderedEvents.js';
import { replicaOf } from '../evaluations/replicaOf.js';
import type { Dictionary } from '../live/Dictionary.js';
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
  const events = liveEvents(table);
  const random = seededRandom(1);
  let chanceOf: (event: number) => number = () => share;
  if (anchor?.kind === 'logged') {
    const codes = table.codes[catalogue.columnOf(anchor.id)];
    const users = catalogue.dictionaryOf(anchor);
    const counts = new Int32Array(users.size);
    for (const event of events) if (codes[event] !== NONE) counts[codes[event]]++;
    const chances = drawUsers(users, counts, share, random);
    chanceOf = (event) => (codes[event] === NONE ? share : chances[codes[event]]);
  }
  const possible = events.filter((event) => chanceOf(event) > 0);
  return replicaOf(
    replica,
    orderedEvents(replica, possible).filter((event) => random() < chanceOf(event)),
  );
}

/** Per user, the chance that an event is kept. It counts the events that it draws, as a few users may hold most of a log. */
function drawUsers(
  { compareKeys }: Dictionary,
  counts: Int32Array,
  share: number,
  random: () => number,
): Float64Array {
  const room = share * counts.reduce((sum, count) => sum + count, 0);
  const active = [...counts.keys()].filter((user) => counts[user] > 0).sort(compareKeys);
  const order = shuffled(active, random);
  const drawAtLeast = (least: number): { drawn: number[]; total: number } => {
    const drawn: number[] = [];
    let total = 0;
    for (const user of order) {
      if (drawn.length >= least && total + counts[user] > room) continue;
      drawn.push(user);
      total += counts[user];
    }
    return { drawn, total };
  };
  const whole = drawAtLeast(0);
  const { drawn, total } = whole.drawn.length >= LEAST_USERS ? whole : drawAtLeast(LEAST_USERS);
  const chances = new Float64Array(counts.length);
  for (const user of drawn) chances[user] = room / total;
  return chances;
}
