import { restartOf } from '../../../engine/walk/matchNodes.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import type { Bias } from '../../biases/Bias.js';
import { strengthOf } from '../biases/strengthOf.js';
import { type BiasWalk, walkBias } from '../biases/walkBias.js';
import { Mixer } from '../mix/Mixer.js';
import type { Query } from '../query/Query.js';
import type { GroupStrategy } from '../RankingRequest.js';
import type { QueryMatch, Scorer } from './Scorer.js';
import { type Part, Scoring } from './Scoring.js';

export interface ScoringRequest {
  query: Query;
  strategy: GroupStrategy;
  biases: readonly Bias[];
  excludeSeen: boolean;
}

/** Scores the query, or each member, and each bias. Call it within {@link Scorer.open}. */
export async function scoreQuery(scorer: Scorer, request: ScoringRequest): Promise<Scoring> {
  const { query, biases, excludeSeen } = request;
  const isPersonal = scorer.method.dependence !== 'none';
  const members = request.strategy === 'WALK' || !isPersonal ? [] : matchMembers(scorer, query);
  const speakers =
    members.length > 0 ? members : [{ weight: 1, query, matches: isPersonal ? scorer.match(query) : [] }];
  const isEmpty = isPersonal && speakers[0].matches.length === 0;

  const [own, leanings] = await Promise.all([
    Promise.all(speakers.map(({ query, matches }) => scoreMatches(scorer, query, matches))),
    Promise.all(
      biases.map(async (bias) => {
        const walk = await walkBias(scorer, bias);
        if (!walk) return [];
        const strength =
          bias.strength ?? (isEmpty ? bias.share! : await strengthOf(scorer.model, bias, query, excludeSeen));
        return [{ bias, walk, strength }];
      }),
    ),
  ]);
  const voices = speakers.map(({ weight }, index) => ({
    weight,
    parts: withBiases(own[index], leanings.flat()),
  }));
  return new Scoring(scorer, voices, members.length > 0 ? request.strategy : 'WALK');
}

/** The query's own part: its walk, rescored by the mix if there is one. */
export async function scoreMatches(
  scorer: Scorer,
  query: Query,
  matches: readonly QueryMatch[],
): Promise<Part | null> {
  const part = await walkMatches(scorer, matches);
  return part && scorer.model.spec.mix.length > 0 ? Mixer.of(scorer.model).apply(scorer, query, part) : part;
}

/** Null for no match, unless the method needs none. */
export async function walkMatches(scorer: Scorer, matches: readonly QueryMatch[]): Promise<Part | null> {
  if (matches.length === 0 && scorer.method.dependence !== 'none') return null;
  const restart = restartOf(matches);
  const { scores, errorBound } = await scorer.score(restart);
  return { scores, errorBound, restart, matches, bias: null, strength: 1 };
}

/** A member who matches no node has no opinion, and is left out. */
function matchMembers(
  scorer: Scorer,
  query: Query,
): { weight: number; query: Query; matches: QueryMatch[] }[] {
  const members = query.given(scorer.model.replica.configuration.dataset.userDomain);
  if (members.length > limits.rankedGroupSize) {
    const message = `Only WALK takes a group of more than ${limits.rankedGroupSize} users.`;
    throw new MeanderError('LIMIT_EXCEEDED', message, ['strategy']);
  }
  return members.flatMap((member) => {
    const own = query.forMember(member);
    const matches = scorer.match(own);
    const speaks = matches.some(({ terms }) => terms.some(({ origin }) => origin.domain === member.domain));
    return speaks ? [{ weight: member.weight, query: own, matches }] : [];
  });
}

/** (1 − s) q + s q_bias. The biases take it all when q is empty, and are scaled down when they sum past 1. */
function withBiases(own: Part | null, leanings: { bias: Bias; walk: BiasWalk; strength: number }[]): Part[] {
  const total = leanings.reduce((sum, { strength }) => sum + strength, 0);
  const scale = own && total <= 1 ? 1 : 1 / total;
  const biased = leanings.map(({ bias, walk, strength }) => ({
    ...walk,
    matches: [],
    bias,
    strength: strength * scale,
  }));
  return own ? [{ ...own, strength: Math.max(0, 1 - total) }, ...biased] : biased;
}
