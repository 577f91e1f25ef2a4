import type { Graph } from '../graph/Graph.js';

/**
 * Each target is credited with this many recent events, both seen and expected. Counting them as recent keeps the trend
 * as steady in a log of ten years as in one of a month.
 */
const PRIOR_EVENTS = 1;

export interface Trend {
  exponent: number;
  /** Per target, the weight of its events, and the same with decay. */
  total: Float64Array;
  recent: Float64Array;
  eventCount: number;
}

/**
 * Per target, dₜ^−β times (sₜ / s)^γ, where sₜ is the recent share of its weight, smoothed toward the whole log's
 * share s. A target with no edge or no event gets 1 for that part.
 */
export function scoreMultipliers({ degree }: Graph, discount: number, trend: Trend | null): Float64Array {
  const multipliers = new Float64Array(degree.length).fill(1);
  for (let target = 0; target < degree.length && discount !== 0; target++) {
    if (degree[target] > 0) multipliers[target] = degree[target] ** -discount;
  }
  if (!trend) return multipliers;

  const { total, recent, exponent } = trend;
  let [allTotal, allRecent] = [0, 0];
  for (let target = 0; target < total.length; target++) {
    allTotal += total[target];
    allRecent += recent[target] ?? 0;
  }
  const prior = (PRIOR_EVENTS * allTotal) / trend.eventCount;
  for (let target = 0; target < Math.min(degree.length, total.length, recent.length); target++) {
    if (total[target] === 0) continue;
    multipliers[target] *=
      ((recent[target] + prior) / ((total[target] * allRecent) / allTotal + prior)) ** exponent;
  }
  return multipliers;
}
