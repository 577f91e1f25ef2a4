import { UNREACHED } from '../walk/Walk.js';

/** Scores this close, relative to their size, are equal but for rounding. */
const TIE = 1e-9;

export function isTie(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= TIE * Math.min(Math.abs(a), Math.abs(b));
}

export interface Ordering {
  /** Asked only of targets whose scores could make the list. */
  isEligible(target: number): boolean;
  /** Breaks ties: negative if a comes first. */
  compareKeys(a: number, b: number): number;
}

/** The best `count` eligible targets, best first. Costs a comparison per target, and little more for a short list. */
export function topTargets(scores: Float64Array, count: number, ordering: Ordering): number[] {
  const compare = (a: number, b: number): number =>
    isTie(scores[a], scores[b]) ? ordering.compareKeys(a, b) : scores[b] - scores[a];
  const kept: number[] = [];
  let [last, floor] = [-1, UNREACHED];
  for (let target = 0; target < scores.length && count > 0; target++) {
    if (!(scores[target] > floor)) continue;
    if ((last >= 0 && compare(target, last) > 0) || !ordering.isEligible(target)) continue;
    if (kept.push(target) < 2 * count) continue;
    kept.sort(compare).length = count;
    last = kept[count - 1];
    floor = scores[last] - 2 * TIE * Math.abs(scores[last]) - Number.MIN_VALUE;
  }
  return kept.sort(compare).slice(0, count);
}
