import { PageBuilder, type PageRules, type Placed } from '../../engine/ranking/PageBuilder.js';
import type { Bias } from '../biases/Bias.js';
import type { Caller } from '../keys/Caller.js';
import { biasCredit } from './biases/biasCredit.js';
import { isActive } from './biases/isActive.js';
import { withChartEntities } from './biases/withChartEntities.js';
import { Cursor } from './Cursor.js';
import type { Model } from './Model.js';
import { checkDisclosure } from './query/checkDisclosure.js';
import { checkOptions } from './query/checkOptions.js';
import { checkSeeds } from './query/checkSeeds.js';
import { Query } from './query/Query.js';
import { unusedEntities } from './query/unusedEntities.js';
import type { AppliedBias, Ranking, ResultSource } from './Ranking.js';
import type { RankingRequest } from './RankingRequest.js';
import { eligibility } from './rules/eligibility.js';
import { pageRules } from './rules/pageRules.js';
import { fallbackScores } from './scoring/fallbackScores.js';
import { scoreQuery } from './scoring/scoreQuery.js';
import { Scorer } from './scoring/Scorer.js';
import type { Scoring } from './scoring/Scoring.js';
import { toResults } from './toResults.js';

/**
 * The one path of every recommendation: query, scorer, adjustments, rules, top k, fallback.
 * `caller` is null for the operator, who may see everything.
 */
export async function recommend(
  model: Model,
  request: RankingRequest,
  caller: Caller | null,
): Promise<Ranking> {
  const { configuration } = model.replica;
  const { dataset } = configuration;
  const { at = null, strategy = 'WALK' } = request;
  const seeds = checkSeeds(model.querySetting, request.query);
  const options = checkOptions(configuration, model.spec, request.options ?? {});
  if (caller) checkDisclosure(caller, model, dataset, seeds, options);
  const cursor = new Cursor(options.after, model.targets, () => {
    const { exclude, candidates, where, biases, inlineBiases, excludeSeen } = request.options ?? {};
    return [
      dataset.id,
      model.saved?.name,
      model.target.name,
      seeds,
      at,
      strategy,
      exclude,
      candidates,
      where,
      biases,
      inlineBiases,
      excludeSeen,
    ];
  });

  const crowdsOnly = caller !== null && !caller.scopes.has('READ');
  const query = new Query(model.querySetting, seeds, at === 'now' ? new Date() : at, crowdsOnly);
  const active = [...options.savedBiases, ...options.inlineBiases].filter((bias) =>
    isActive(bias, dataset, query),
  );
  const biases = await Promise.all(active.map((bias) => withChartEntities(model, bias)));
  const scoringRequest = { query, strategy, biases, excludeSeen: options.excludeSeen };
  const scoring = await Scorer.open(model, options.precision, (scorer) => scoreQuery(scorer, scoringRequest));

  const isEligible = eligibility(model, query, options);
  const rules = pageRules(model, options.first, isEligible, cursor);
  const creditOf = biasCredit(scoring, rules);
  const fill = (under: PageRules): Promise<Placed<ResultSource>[]> =>
    fillPage(scoring, under, creditOf, options.fallback ? fallbackScores(model, query, caller) : []);
  let page = await fill(rules);
  // A target may have been hidden or erased while the fallback was awaited.
  while (!page.every(({ target }) => isEligible(target))) page = await fill(rules);

  const unused = unusedEntities(model, query, usedIn(scoring));
  return {
    results: toResults(scoring, scoringRequest, isEligible, page),
    unused,
    unknown: unused.filter((entity) => entity.reason === 'UNKNOWN'),
    errorBound: scoring.errorBound,
    async nextCursor() {
      const served = new Set(page.map(({ target }) => target));
      const isLeft = (target: number): boolean => rules.isEligible(target) && !served.has(target);
      const next = await fill({ ...rules, size: 1, isEligible: isLeft });
      return next.length > 0 && page.length > 0 ? cursor.after([...served]) : null;
    },
    recommenderVersion: model.saved?.version ?? null,
    biases: appliedBiases(scoring, page, creditOf),
  };
}

async function fillPage(
  scoring: Scoring,
  rules: PageRules,
  creditOf: (target: number) => Bias | null,
  fallback: AsyncIterable<Float64Array> | [],
): Promise<Placed<ResultSource>[]> {
  const { scores, voices } = scoring;
  const biasCaps = voices[0].parts.flatMap(({ bias }) =>
    bias?.maxResults
      ? [{ max: bias.maxResults, groupsOf: (target: number) => (creditOf(target) === bias ? [bias] : []) }]
      : [],
  );
  const page = new PageBuilder<ResultSource>(rules);
  page.fill(scores, 'MODEL', biasCaps);
  if (!page.isFull) {
    for await (const popularity of fallback) {
      page.fill(popularity, 'FALLBACK');
      if (page.isFull) break;
    }
  }
  return page.finish((target) => ({
    target,
    score: scores[target] > 0 ? scores[target] : 0,
    source: 'PINNED',
  }));
}

function appliedBiases(
  { voices }: Scoring,
  page: readonly Placed<ResultSource>[],
  creditOf: (target: number) => Bias | null,
): AppliedBias[] {
  const credits = page.map(({ target, source }) => (source === 'MODEL' ? creditOf(target) : null));
  return voices[0].parts.flatMap(({ bias, strength }) =>
    bias ? [{ name: bias.name, strength, results: credits.filter((credit) => credit === bias).length }] : [],
  );
}

function usedIn({ voices }: Scoring): (seed: { domain: string; key: string }) => boolean {
  const used = new Set<string>();
  for (const { parts } of voices) {
    for (const { terms } of parts.flatMap((part) => [...part.matches, ...(part.mixing?.matches ?? [])]))
      for (const origin of terms.flatMap((term) => term.origins)) used.add(`${origin.domain}\0${origin.key}`);
  }
  return ({ domain, key }) => used.has(`${domain}\0${key}`);
}
