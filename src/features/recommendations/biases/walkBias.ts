import { positiveShares } from '../../../engine/baselines/positiveShares.js';
import { profileOf } from '../../../engine/baselines/profileOf.js';
import type { Graph } from '../../../engine/graph/Graph.js';
import { NONE } from '../../../engine/log/EventTable.js';
import { restartOf } from '../../../engine/walk/matchNodes.js';
import type { Restart } from '../../../engine/walk/Walk.js';
import { PromiseCache } from '../../../platform/PromiseCache.js';
import type { Bias } from '../../biases/Bias.js';
import { requireDomain } from '../../datasets/requireDomain.js';
import type { Seed } from '../../entities/EntityRef.js';
import type { Scores } from '../methods/Method.js';
import { Query } from '../query/Query.js';
import { popularityIn } from '../scoring/popularityIn.js';
import type { Scorer } from '../scoring/Scorer.js';
import { entitiesSignature } from './entitiesSignature.js';

export interface BiasWalk extends Scores {
  restart: Restart;
}

const caches = new WeakMap<Graph, PromiseCache<BiasWalk | null>>();

/**
 * The walk from a bias alone, or null if none of its entities leads anywhere. It is the same for every query, so it is
 * kept for as long as the graph's version is. Call it within {@link Scorer.open}.
 */
export function walkBias(scorer: Scorer, bias: Bias): Promise<BiasWalk | null> {
  const { graph, model, precision } = scorer;
  let cache = caches.get(graph);
  if (!cache) caches.set(graph, (cache = new PromiseCache(32)));
  const { settings, factors } = model.spec;
  const restartWeights = factors.map((factor) => factor.restartWeight);
  // A bias may spread by events and attributes that this graph does not read.
  const key = [
    entitiesSignature(bias),
    model.replica.version,
    scorer.followsEdges && settings.damping,
    precision,
    ...restartWeights,
  ].join();
  return cache.get(key, async () => {
    const restart = await restartOfBias(scorer, bias.entities);
    if (!restart) return null;
    if (scorer.followsEdges) return { ...(await scorer.score(restart)), restart };
    // Other methods would ignore the bias, or score the neighbours of its targets and not the targets themselves.
    return { scores: positiveShares(profileOf(graph, restart)), errorBound: null, restart };
  });
}

/** Each entity has its weight's part of the restart: at the nodes that it matches, or else spread over its targets. */
async function restartOfBias(scorer: Scorer, entities: readonly Seed[]): Promise<Restart | null> {
  const matches = scorer.match(new Query(scorer.model.querySetting, entities, null));
  const matched = new Set(matches.flatMap(({ terms }) => terms.map((term) => term.origin)));
  const { rows, targets } = restartOf(matches);
  const matchedWeight = entities.reduce((sum, entity) => sum + (matched.has(entity) ? entity.weight : 0), 0);
  for (const node of [...rows, ...targets]) node.mass *= matchedWeight;

  const spread = new Float64Array(scorer.graph.targetCount);
  for (const entity of entities) if (!matched.has(entity)) await spreadOver(scorer, entity, spread);
  spread.forEach((mass, target) => mass > 0 && targets.push({ target, mass }));

  const total = [...rows, ...targets].reduce((sum, node) => sum + node.mass, 0);
  for (const node of [...rows, ...targets]) node.mass /= total;
  return total > 0 ? { rows, targets } : null;
}

async function spreadOver({ model }: Scorer, entity: Seed, spread: Float64Array): Promise<void> {
  if (entity.domain === model.target.name) {
    const [target = NONE] = model.codesOf([entity.key]);
    if (target !== NONE && target < spread.length && model.exists(target)) spread[target] += entity.weight;
    return;
  }
  const domain = requireDomain(model.replica.configuration.dataset, entity.domain);
  await popularityIn(model, new Query(model.querySetting, [entity], null), [domain], (target, share) => {
    if (target < spread.length) spread[target] += entity.weight * share;
  });
}
