import type { EventTable } from '../log/EventTable.js';
import type { ToLocal } from '../log/timeCodes.js';
import { type EventFilter, passes } from './EventFilter.js';

export const HOUR = 3_600_000;

/** The wall-clock hours that have events, ascending, each as the time at which it would start in UTC. */
export interface HourCounts {
  starts: Float64Array;
  counts: Int32Array;
}

/** Every time domain, and every chart over time, follows from these. */
export function countHours(events: EventTable, toLocal: ToLocal, filter: EventFilter): HourCounts {
  const byHour = new Map<number, { count: number }>();
  for (let event = 0; event < events.count; event++) {
    const time = events.times[event];
    if (!passes(events, filter, event) || Number.isNaN(time)) continue;
    const hour = Math.floor(toLocal(time) / HOUR) | 0;
    const tally = byHour.get(hour);
    if (tally) tally.count++;
    else byHour.set(hour, { count: 1 });
  }
  const hours = Float64Array.from(byHour.keys()).sort();
  return {
    starts: hours.map((hour) => hour * HOUR),
    counts: Int32Array.from(hours, (hour) => byHour.get(hour)!.count),
  };
}
