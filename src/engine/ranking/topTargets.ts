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

/** The best `count` eligible targets that are not UNREACHED, best first.
 * Costs a comparison per target, and little more for a short list. */
export function topTargets(scores: Float64Array, count: number, ordering: Ordering): number[] {
  const compare = (a: number, b: number): number =>
    isTie(scores[a], scores[b]) ? ordering.compareKeys(a, b) : scores[b] - scores[a];
  const kept: number[] = [];
  if (count === 0) return kept;
  let floor = -Infinity;
  for (
    let target = nextAbove(scores, 0, floor);
    target < scores.length;
    target = nextAbove(scores, target + 1, floor)
  ) {
    if (floor > -Infinity && compare(target, kept[count - 1]) > 0) continue;
    if (!ordering.isEligible(target) || kept.push(target) < 2 * count) continue;
    kept.sort(compare).length = count;
    const least = scores[kept[count - 1]];
    floor = least - 2 * TIE * Math.abs(least) - Number.MIN_VALUE;
  }
  return kept.sort(compare).slice(0, count);
}

/** Nearly every target is passed over here, in a loop too plain to be slowed by the callers' many shapes. */
function nextAbove(scores: Float64Array, from: number, floor: number): number {
  while (from < scores.length && !(scores[from] > floor)) from++;
  return from;
}
