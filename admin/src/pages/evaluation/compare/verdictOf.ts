import type { Contender } from '../Accuracy';
import { figures } from '../figures';

/** One recommender against the best of the rest. A lead is called clear only when their intervals do not overlap. */
export function verdictOf(own: Contender, rival?: Contender): string {
  const [ours] = own.accuracy.hitRates;
  const result = `“${own.name}” had ${figures.rate(ours.value)} of people’s real choices in its top ${ours.k}.`;
  if (!rival) return result;
  const [theirs] = rival.accuracy.hitRates;
  const best = `the best of the rest, “${rival.name}” at ${figures.rate(theirs.value)}`;
  if (ours.low > theirs.high) return `${result} That is clearly ahead of ${best}.`;
  if (ours.high < theirs.low) return `${result} That is clearly behind ${best}.`;
  return `${result} Its likely range overlaps that of ${best}, so any difference may be chance.`;
}
