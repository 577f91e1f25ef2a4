import type { EventTable } from '../log/EventTable.js';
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
export function splitEvents(table: EventTable, events: readonly number[], random: () => number): Split {
  const size = Math.floor(TRAINING_SHARE * events.length);
  const times = sortedTimes(table, events);
  const cut = times[events.length >> 1] > -Infinity ? cutOf(times, times[size]) : null;
  if (cut !== null) return splitAt(table, events, cut);
  const drawn = shuffled(events, random);
  return { training: drawn.slice(0, size), test: drawn.slice(size), cut: null };
}

/** A split by time near each of these shares of the events. Tied times may make shares alike, or leave too little to train on. */
export function splitsByTime(
  table: EventTable,
  events: readonly number[],
  shares: readonly number[],
): Split[] {
  const times = sortedTimes(table, events);
  const cuts = new Set(shares.map((share) => times[Math.floor(share * times.length)]));
  return [...cuts]
    .filter((cut) => cut > times[0] && times.indexOf(cut) >= SHARES.least * times.length)
    .map((cut) => splitAt(table, events, cut));
}

function sortedTimes({ times }: EventTable, events: readonly number[]): Float64Array {
  return Float64Array.from(events, (event) => (Number.isNaN(times[event]) ? -Infinity : times[event])).sort();
}

function splitAt({ times }: EventTable, events: readonly number[], cut: number): Split {
  const isLater = (event: number): boolean => times[event] >= cut;
  return { training: events.filter((event) => !isLater(event)), test: events.filter(isLater), cut };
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
