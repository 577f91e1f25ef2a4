import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SampledQuery } from '../../../engine/ranking/calibrateStrength.js';
import { PromiseCache } from '../../../platform/PromiseCache.js';
import type { Bias } from '../../biases/Bias.js';
import type { Model } from '../Model.js';
import type { Query } from '../query/Query.js';
import { eligibility } from '../rules/eligibility.js';
import { scoreMatches } from '../scoring/scoreQuery.js';
import { Scorer } from '../scoring/Scorer.js';
import { entitiesSignature } from './entitiesSignature.js';
import { sampleQueries } from './sampleQueries.js';
import { walkBias } from './walkBias.js';

/** Fewer queries are sampled where each has many targets to score. */
const SAMPLES = { most: 500, fewest: 32, scores: 2_000_000 };
/** A strength is calibrated again once the log has grown or shrunk by about this factor. */
const GROWTH = 1.1;

const SEED_COUNTS = [1, 2, 3, 5, 8, 14, 30];

const caches = new WeakMap<Model, PromiseCache<number>>();

/**
 * The strength at which a bias changes its share of the top 10. It depends on which domains a query fills, as a
 * context, a group or a basket spreads the scores differently, so it is calibrated for each such kind of query.
 */
export function strengthOf(model: Model, bias: Bias, query: Query, excludeSeen: boolean): Promise<number> {
  let cache = caches.get(model);
  if (!cache) caches.set(model, (cache = new PromiseCache(256)));
  const filled = model.recipe.domains.filter((domain) => query.termsOf(domain).length > 0);
  const size = Math.floor(Math.log(model.replica.events.size + 1) / Math.log(GROWTH));
  const { userDomain, itemDomain } = model.replica.configuration.dataset;
  const [users, items] = [userDomain, itemDomain].map((domain) => roundCount(query.given(domain).length));
  const key = JSON.stringify([
    users,
    items,
    entitiesSignature(bias),
    bias.share,
    excludeSeen,
    size,
    filled.map(({ name }) => name),
  ]);

  return cache.get(key, async () => {
    const count = Math.min(SAMPLES.most, Math.max(SAMPLES.fewest, SAMPLES.scores / model.targets.size));
    const queries = sampleQueries(model, { domains: filled, users, items }, count);
    return Scorer.open(model, 'BALANCED', (scorer) => calibrate(scorer, bias, queries, excludeSeen));
  });
}

/** Larger groups and baskets share a calibration. */
function roundCount(count: number): number {
  return SEED_COUNTS.findLast((each) => each <= count) ?? 1;
}

async function calibrate(
  scorer: Scorer,
  bias: Bias,
  queries: Query[],
  excludeSeen: boolean,
): Promise<number> {
  const { model, graph, multipliers } = scorer;
  const matches = queries.map((query) => scorer.match(query));
  const walk = await walkBias(scorer, bias);
  const samples: SampledQuery[] = [];
  // One at a time, so that other requests get their turns.
  for (const [index, query] of queries.entries()) {
    const part = await scoreMatches(scorer, query, matches[index]);
    if (!part) continue;
    const isEligible = eligibility(model, query, { excludeSeen, exclude: [], candidates: null, where: [] });
    const eligible = new Uint8Array(graph.targetCount).map((_, target) => Number(isEligible(target)));
    samples.push({ scores: part.scores, eligible });
    await nextTurn();
  }
  if (!walk || samples.length === 0) return bias.share!;
  const cost = samples.length * graph.targetCount * 10;
  return model.replica.compute.query(
    cost,
    'calibrateStrength',
    samples,
    walk.scores,
    multipliers,
    bias.share!,
  );
}
