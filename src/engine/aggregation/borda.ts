import { isTie } from '../ranking/topTargets.js';
import { UNREACHED } from '../walk/Walk.js';
import type { Aggregate, Ballot } from './Ballot.js';
import { bordaPoints } from './bordaPoints.js';

/** The Borda count of ballots that score their candidates. Tied candidates share their points. Costs a sort per ballot. */
export function borda(ballots: readonly Ballot[]): Aggregate {
  const orders = ballots.map(({ scores, weight }) => {
    const rankOf = meanRanks(scores);
    const [candidates, ranks] = [new Int32Array(scores.length), new Float64Array(scores.length)];
    let count = 0;
    for (let candidate = 0; candidate < scores.length; candidate++) {
      if (scores[candidate] === UNREACHED) continue;
      candidates[count] = candidate;
      ranks[count++] = rankOf(scores[candidate]);
    }
    return { candidates: candidates.subarray(0, count), ranks, weight };
  });
  return bordaPoints(orders, ballots[0].scores.length);
}

/** Finds the rank, from 1, of any of these scores. Ties get the mean of their ranks. */
function meanRanks(scores: Float64Array): (score: number) => number {
  const ascending = scores.slice().sort();
  const ranks = new Float64Array(ascending.length);
  for (let first = 0, end = 0; first < ascending.length; first = end) {
    while (end < ascending.length && isTie(ascending[first], ascending[end])) end++;
    ranks.fill(ascending.length - (first + end - 1) / 2, first, end);
  }
  return (score) => {
    let [low, high] = [0, ascending.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (ascending[middle] < score) low = middle + 1;
      else high = middle;
    }
    return ranks[low];
  };
}
