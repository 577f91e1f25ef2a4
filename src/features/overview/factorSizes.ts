import type { FactorSize } from '../../engine/statistics/measureFactor.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { GraphRecipe } from '../live/GraphRecipe.js';
import { Observer } from '../live/Observer.js';
import type { Replica } from '../live/Replica.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import { perVersion } from './perVersion.js';

/** Each factor is measured alone and whatever its weight, so editing a draft measures only what is new. */
export async function factorSizes(
  replica: Replica,
  { target, factors }: Pick<RecommenderSpec, 'target' | 'factors'>,
): Promise<(FactorSize & { domains: string[] })[]> {
  const sizes = [];
  // One at a time, since each holds its part of the graph while it runs.
  for (const { domains } of factors) {
    const recipe = new GraphRecipe(replica.configuration.dataset, target, [{ domains, weight: 1 }]);
    sizes.push({ domains, ...(await perVersion(replica, recipe.signature, () => measure(replica, recipe))) });
  }
  return sizes;
}

function measure({ catalogue, events, compute }: Replica, recipe: GraphRecipe): Promise<FactorSize> {
  const { sources, eventCount, bytes } = new Observer(recipe, catalogue).planBuild(events.snapshot());
  const targetCount = catalogue.dictionaryOf(recipe.target).size;
  const release = compute.memory.reserve(bytes, false);
  if (!release) {
    const names = recipe.domains.slice(1).map(({ name }) => name);
    const message = `The factor {${names.join(', ')}} is too large to measure in the memory that is left for graphs.`;
    throw new MeanderError('LIMIT_EXCEEDED', message);
  }
  return compute
    .build(eventCount, 'measureFactor', sources, recipe.timeZone, recipe.factors[0], targetCount)
    .finally(release);
}
