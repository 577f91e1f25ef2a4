import { type EventTable, isRemoved } from './EventTable.js';

/** The indexes of the events that are not removed. */
export function liveEvents(table: EventTable): number[] {
  const events: number[] = [];
  for (let event = 0; event < table.count; event++) if (!isRemoved(table, event)) events.push(event);
  return events;
}
