import type { EventTable } from '../log/EventTable.js';
import { liveEvents } from '../log/liveEvents.js';
import { shuffled } from '../random/shuffled.js';

const TRAINING_SHARE = 0.8;

export interface Split {
  training: number[];
  test: number[];
  /** The time at which the test events begin, or null if they were drawn at random. */
  cut: number | null;
}

/**
 * The 80/20 split of Lee et al. (2011, section 5.1). The cut is the time of the event 80% of the way through the log,
 * and only earlier events train, so a basket is never divided. An event without a time counts as old. Where times
 * cannot divide the log, as when most events have none, the test events are drawn at random.
 */
export function splitEvents(table: EventTable, random: () => number): Split {
  const events = liveEvents(table);
  const size = Math.floor(TRAINING_SHARE * events.length);
  const timeOf = (event: number): number =>
    Number.isNaN(table.times[event]) ? -Infinity : table.times[event];
  const times = Float64Array.from(events, timeOf).sort();
  const cut = times[size];
  if (cut > times[0] && times[events.length >> 1] > -Infinity) {
    return {
      training: events.filter((event) => timeOf(event) < cut),
      test: events.filter((event) => timeOf(event) >= cut),
      cut,
    };
  }
  const drawn = shuffled(events, random);
  return { training: drawn.slice(0, size), test: drawn.slice(size), cut: null };
}
