import { type EventTable, isRemoved } from '../log/EventTable.js';

/** Only the events that name one entity, or with null all. */
export type EventFilter = { column: number; code: number } | null;

export function passes(events: EventTable, filter: EventFilter, event: number): boolean {
  return (filter === null || events.codes[filter.column][event] === filter.code) && !isRemoved(events, event);
}
