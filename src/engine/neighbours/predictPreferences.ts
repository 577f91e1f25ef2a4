import { isTie, topTargets } from '../ranking/topTargets.js';
import { UNREACHED } from '../walk/Walk.js';
import type { Neighbour } from './nearestRows.js';
import type { SparseMatrix } from './SparseMatrix.js';

export interface Preference {
  column: number;
  /** The neighbours' similarity that is held by those who have the column, from 0 to 1. */
  probability: number;
  /** The mean of their values, weighted by similarity. */
  value: number;
  neighbours: number;
}

/** The columns that a row lacks and its neighbours have: the most probable first, then the greatest value. */
export function predictPreferences(
  { columnCount, start, column, value }: SparseMatrix,
  row: number,
  neighbours: readonly Neighbour[],
  count: number,
  {
    isEligible,
    compareKeys,
  }: { isEligible: (column: number) => boolean; compareKeys: (a: number, b: number) => number },
): Preference[] {
  const [support, sums, counts] = [0, 0, 0].map(() => new Float64Array(columnCount));
  let total = 0;
  for (const { row: other, similarity } of neighbours) {
    total += similarity;
    for (let entry = start[other]; entry < start[other + 1]; entry++) {
      support[column[entry]] += similarity;
      sums[column[entry]] += similarity * value[entry];
      counts[column[entry]]++;
    }
  }
  for (let entry = start[row]; entry < start[row + 1]; entry++) support[column[entry]] = 0;

  const valueOf = (each: number): number => sums[each] / support[each];
  return topTargets(
    support.map((held) => held || UNREACHED),
    count,
    {
      isEligible,
      compareKeys: (a, b) => (isTie(valueOf(a), valueOf(b)) ? compareKeys(a, b) : valueOf(b) - valueOf(a)),
    },
  ).map((each) => ({
    column: each,
    probability: Math.min(1, support[each] / total),
    value: valueOf(each),
    neighbours: counts[each],
  }));
}
