import { isTie } from '../../../engine/ranking/topTargets.js';
import { UNREACHED } from '../../../engine/walk/Walk.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { MemberRank } from '../Ranking.js';
import { scoreQuery, type ScoringRequest } from '../scoring/scoreQuery.js';
import { Scorer } from '../scoring/Scorer.js';

/** Per result, its place in each user's own ranking of the targets that the group may be shown. */
export async function rankForMembers(
  { model, precision }: Scorer,
  request: ScoringRequest,
  isEligible: (target: number) => boolean,
  page: readonly number[],
): Promise<MemberRank[][]> {
  const members = request.query.given(model.replica.configuration.dataset.userDomain);
  if (members.length > limits.rankedGroupSize) {
    throw new MeanderError(
      'LIMIT_EXCEEDED',
      `memberRanks takes a group of at most ${limits.rankedGroupSize} users.`,
    );
  }
  const byMember = members.map(async (member) => {
    const own: ScoringRequest = { ...request, query: request.query.forMember(member), strategy: 'WALK' };
    const { scores } = await Scorer.open(model, precision, (scorer) => scoreQuery(scorer, own));
    return page.map((target): MemberRank => {
      const score = scores[target] ?? UNREACHED;
      if (score === UNREACHED) return { user: member.key, rank: null, score: 0 };
      let rank = 1;
      for (let other = 0; other < scores.length; other++) {
        const isAhead = isTie(scores[other], score)
          ? model.targets.compareKeys(other, target) < 0
          : scores[other] > score;
        if (isAhead && isEligible(other)) rank++;
      }
      return { user: member.key, rank, score };
    });
  });
  const ranks = await Promise.all(byMember);
  return page.map((_, place) => ranks.map((ofMember) => ofMember[place]));
}
