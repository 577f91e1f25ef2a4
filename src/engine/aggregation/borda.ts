import { isTie } from '../ranking/topTargets.js';
import { UNREACHED } from '../walk/Walk.js';
import type { Aggregate, Ballot } from './Ballot.js';

/**
 * The Borda count, from 0 to 1. Among the n candidates that any ballot scores, a ballot gives its first n points, its
 * second n − 1, and none to those that it does not score. Tied candidates share their points. Costs a sort per ballot.
 */
export function borda(ballots: readonly Ballot[]): Aggregate {
  const scores = new Float64Array(ballots[0].scores.length).fill(UNREACHED);
  let field = 0;
  for (let candidate = 0; candidate < scores.length; candidate++) {
    if (ballots.every((ballot) => ballot.scores[candidate] === UNREACHED)) continue;
    scores[candidate] = 0;
    field++;
  }
  const totalWeight = ballots.reduce((sum, ballot) => sum + ballot.weight, 0);
  const voters = ballots.map((ballot) => {
    const rankOf = meanRanks(ballot.scores);
    const scale = ballot.weight / totalWeight / field;
    return (candidate: number): number =>
      ballot.scores[candidate] === UNREACHED ? 0 : scale * (field + 1 - rankOf(ballot.scores[candidate]));
  });
  for (const pointsOf of voters) {
    for (let candidate = 0; candidate < scores.length; candidate++) scores[candidate] += pointsOf(candidate);
  }
  return {
    scores,
    sharesOf: (candidate) => voters.map((pointsOf) => pointsOf(candidate) / scores[candidate]),
  };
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
