import type { EventTable } from '../log/EventTable.js';
import { liveEvents } from '../log/liveEvents.js';
import { shuffled } from '../random/shuffled.js';

const TRAINING_SHARE = 0.8;
/** Training shares: the least at which the paper's cut stands, and the range of any cut. */
const SHARES = { enough: 0.7, least: 0.5, most: 0.95 };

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
  const cut = times[events.length >> 1] > -Infinity ? cutOf(times, times[size]) : null;
  if (cut !== null) {
    return {
      training: events.filter((event) => timeOf(event) < cut),
      test: events.filter((event) => timeOf(event) >= cut),
      cut,
    };
  }
  const drawn = shuffled(events, random);
  return { training: drawn.slice(0, size), test: drawn.slice(size), cut: null };
}

/** Where many of the sorted times tie with the paper's cut, the better side of the tie, if either will do. */
function cutOf(times: Float64Array, tied: number): number | null {
  const sides = [times.indexOf(tied), times.lastIndexOf(tied) + 1].map((index) => ({
    cut: times[index],
    share: index / times.length,
  }));
  if (sides[0].share >= SHARES.enough) return tied;
  const usable = sides.filter(({ share }) => share >= SHARES.least && share <= SHARES.most);
  usable.sort((a, b) => Math.abs(a.share - TRAINING_SHARE) - Math.abs(b.share - TRAINING_SHARE));
  return usable.at(0)?.cut ?? null;
}
