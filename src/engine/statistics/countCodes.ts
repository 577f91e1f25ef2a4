import { type EventTable, NONE } from '../log/EventTable.js';
import { type EventFilter, passes } from './EventFilter.js';

/** How many events name each of a column's `size` entities. */
export function countCodes(
  events: EventTable,
  column: number,
  size: number,
  filter: EventFilter,
): Int32Array {
  const counts = new Int32Array(size);
  const codes = events.codes[column];
  for (let event = 0; event < events.count; event++) {
    if (passes(events, filter, event) && codes[event] !== NONE) counts[codes[event]]++;
  }
  return counts;
}
