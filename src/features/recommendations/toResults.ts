import type { Placed } from '../../engine/ranking/PageBuilder.js';
import { entityAt } from '../live/entityAt.js';
import { Explainer } from './explanations/Explainer.js';
import { rankForMembers } from './explanations/rankForMembers.js';
import type { MemberRank, Result, ResultSource } from './Ranking.js';
import type { ScoringRequest } from './scoring/scoreQuery.js';
import type { Scoring } from './scoring/Scoring.js';

/** Names a page's targets, and readies what can be asked about each. */
export function toResults(
  scoring: Scoring,
  request: ScoringRequest,
  isEligible: (target: number) => boolean,
  page: readonly Placed<ResultSource>[],
): Result[] {
  const { replica, target: domain, targets: dictionary } = scoring.scorer.model;
  const targets = page.map(({ target }) => target);
  let explainer: Explainer | undefined;
  let memberRanks: Promise<MemberRank[][]> | undefined;

  return page.map(({ target, score, source }, place) => {
    const isModels = source !== 'FALLBACK' && scoring.scores[target] >= 0;
    return {
      key: dictionary.keys[target],
      score,
      source,
      entity: () => entityAt(replica, domain, target),
      biasScore: () =>
        isModels
          ? scoring.sharesOf(target).reduce((sum, [{ bias }, share]) => sum + (bias ? score * share : 0), 0)
          : 0,
      memberRanks: async () =>
        (await (memberRanks ??= rankForMembers(scoring.scorer, request, isEligible, targets)))[place],
      explanation: () =>
        isModels ? (explainer ??= new Explainer(scoring, targets)).explain(place, score) : null,
    };
  });
}
