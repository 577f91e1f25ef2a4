import type { EventTable } from './EventTable.js';

/** A copy of some events, as a table of their own in which none is removed. */
export function selectEvents(table: EventTable, events: readonly number[]): EventTable {
  const pick = <T extends Int32Array | Float64Array>(from: T, into: T): T => {
    for (let index = 0; index < events.length; index++) into[index] = from[events[index]];
    return into;
  };
  const count = events.length;
  return {
    count,
    codes: table.codes.map((codes) => pick(codes, new Int32Array(count))),
    times: pick(table.times, new Float64Array(count)),
    weights: pick(table.weights, new Float64Array(count)),
    typeIds: pick(table.typeIds, new Int32Array(count)),
    ratings: table.ratings && pick(table.ratings, new Float64Array(count)),
    removedBy: new Int32Array(count),
    removals: 0,
  };
}
