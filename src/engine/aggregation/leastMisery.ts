import { UNREACHED } from '../walk/Walk.js';
import type { Aggregate, Ballot } from './Ballot.js';

/** Voters with nothing in common would tie every candidate at 0. This much of their sum orders those. */
const ZERO_TIE_BREAK = 1e-30;

/**
 * Scores each candidate as its least satisfied voter does. A voter's scores are first divided by their weight over the
 * mean weight, so a heavier voter's objection counts for more. A candidate that a voter does not score gets 0 from them.
 */
export function leastMisery(ballots: readonly Ballot[]): Aggregate {
  const meanWeight = ballots.reduce((sum, ballot) => sum + ballot.weight, 0) / ballots.length;
  const felt = ({ scores, weight }: Ballot, candidate: number): number =>
    scores[candidate] === UNREACHED ? 0 : (scores[candidate] * meanWeight) / weight;

  const scores = new Float64Array(ballots[0].scores.length);
  for (let candidate = 0; candidate < scores.length; candidate++) {
    let [least, sum, isScored] = [Infinity, 0, false];
    for (const ballot of ballots) {
      least = Math.min(least, felt(ballot, candidate));
      sum += felt(ballot, candidate);
      isScored ||= ballot.scores[candidate] !== UNREACHED;
    }
    scores[candidate] = isScored ? least || ZERO_TIE_BREAK * sum : UNREACHED;
  }
  const sharesOf = (candidate: number): number[] => {
    const feelings = ballots.map((ballot) => felt(ballot, candidate));
    const unhappiest = feelings.indexOf(Math.min(...feelings));
    return ballots.map((_, index) => Number(index === unhappiest));
  };
  return { scores, sharesOf };
}
