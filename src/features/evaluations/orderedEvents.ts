import { NONE } from '../../engine/log/EventTable.js';
import { liveEvents } from '../../engine/log/liveEvents.js';
import type { Dictionary } from '../live/Dictionary.js';
import type { Replica } from '../live/Replica.js';

/**
 * Events by their time, keys, weight, type and rating. The database returns them in no fixed order, so whatever draws
 * with a seed starts from this one. Only events that are alike in every way tie.
 */
export function orderedEvents(
  { catalogue, events: log }: Replica,
  events: readonly number[] = liveEvents(log.snapshot()),
): number[] {
  const { codes, times, weights, typeIds, ratings } = log.snapshot();
  const ranks = catalogue.columns.map(ranksOf);
  const compareKeys = (a: number, b: number): number => {
    for (let column = 0; column < codes.length; column++) {
      const [first, second] = [codes[column][a], codes[column][b]];
      if (first !== second)
        return first === NONE ? -1 : second === NONE ? 1 : ranks[column][first] - ranks[column][second];
    }
    return 0;
  };
  return events.toSorted(
    (a, b) =>
      compareNumbers(times[a], times[b]) ||
      compareKeys(a, b) ||
      weights[a] - weights[b] ||
      typeIds[a] - typeIds[b] ||
      (ratings ? compareNumbers(ratings[a], ratings[b]) : 0),
  );
}

function ranksOf({ keys, compareKeys }: Dictionary): Int32Array {
  const ranks = new Int32Array(keys.length);
  [...keys.keys()].sort(compareKeys).forEach((code, rank) => (ranks[code] = rank));
  return ranks;
}

/** NaN comes first. */
function compareNumbers(a: number, b: number): number {
  return a - b || Number(Number.isNaN(b)) - Number(Number.isNaN(a));
}
