import { isTie, topTargets } from '../ranking/topTargets.js';
import { bordaPoints } from './bordaPoints.js';
import { mc4 } from './mc4.js';
import { medianRanks } from './medianRanks.js';

export type AggregationMethod = 'BORDA' | 'MEDIAN' | 'MC4';

/** MC4 compares every pair, so it takes only this many of the best candidates by Borda. */
const MC4_STATES = 1000;

/**
 * Joins top lists of at most `depth` keys into one of `count`, best first. Empty lists have no vote. Ties break by the
 * Borda count, and then by key. A MEDIAN score is a rank, so lower is better.
 */
export function aggregateLists(
  lists: readonly (readonly string[])[],
  method: AggregationMethod,
  depth: number,
  count: number,
): { key: string; score: number }[] {
  const keys = [...new Set(lists.flat())].sort();
  const indexOf = new Map(keys.map((key, index) => [key, index]));
  const orders = lists
    .filter((list) => list.length > 0)
    .map((list) => ({
      candidates: Int32Array.from(list, (key) => indexOf.get(key)!),
      ranks: list.map((_, place) => place + 1),
      weight: 1,
    }));
  const points = bordaPoints(orders, keys.length).scores;
  const best = (scores: Float64Array, size: number): number[] =>
    topTargets(scores, size, {
      isEligible: () => true,
      compareKeys: (a, b) => (isTie(points[a], points[b]) ? a - b : points[b] - points[a]),
    });

  let scores = points;
  if (method === 'MEDIAN') scores = medianRanks(orders, keys.length, depth + 1);
  if (method === 'MC4') {
    const states = best(points, Math.max(count, MC4_STATES));
    scores = new Float64Array(keys.length);
    mc4(orders, states).forEach((share, state) => (scores[states[state]] = share));
  }
  const merits = method === 'MEDIAN' ? scores.map((rank) => 1 / rank) : scores;
  return best(merits, count).map((index) => ({ key: keys[index], score: scores[index] }));
}
