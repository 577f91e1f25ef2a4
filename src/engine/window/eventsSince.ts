import { sharedArray } from '../arrays/sharedArray.js';
import { type EventTable, isRemoved } from '../log/EventTable.js';

/** The events from a time on, which threads can share. One with no time is left out. */
export function eventsSince(table: EventTable, since: number): EventTable {
  const isKept = (event: number): boolean => table.times[event] >= since && !isRemoved(table, event);
  let count = 0;
  for (let event = 0; event < table.count; event++) if (isKept(event)) count++;
  if (count === table.count) return table;

  const kept = new Int32Array(count);
  for (let event = 0, index = 0; index < count; event++) if (isKept(event)) kept[index++] = event;
  const pick = <T extends Int32Array | Float64Array>(from: T): T => {
    const into = sharedArray(from.constructor as Float64ArrayConstructor, count);
    for (let index = 0; index < count; index++) into[index] = from[kept[index]];
    return into as T;
  };
  return {
    count,
    codes: table.codes.map(pick),
    times: pick(table.times),
    weights: pick(table.weights),
    typeIds: pick(table.typeIds),
    ratings: table.ratings && pick(table.ratings),
    removedBy: sharedArray(Int32Array, count),
    removals: 0,
  };
}
