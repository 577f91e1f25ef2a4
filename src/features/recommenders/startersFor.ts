import type { Dataset } from '../datasets/Dataset.js';
import type { RecommenderDraft } from './RecommenderDraft.js';
import { starterTuning } from './starterTuning.js';

/** What an import has learned about its log. */
export interface LogTraits {
  /** Distinct values per logged domain. A domain left out is taken to have few. */
  valueCounts?: ReadonlyMap<string, number>;
  /** Users come back to the same items. */
  repeats?: boolean;
}

/** The recommenders that a dataset starts with, by name. There are none unless it has both roles. */
export function startersFor(dataset: Dataset, traits: LogTraits): Map<string, RecommenderDraft> {
  const { userDomain: user, itemDomain: item } = dataset;
  if (user === null || item === null) return new Map();
  const { context, items, users } = starterTuning;
  const hasFewValues = (name: string): boolean => {
    const count = traits.valueCounts?.get(name) ?? context.minValues;
    return count >= context.minValues && count <= context.maxValues;
  };
  const contextFactors = dataset.loggedDomains
    .filter(({ name }) => name !== user && name !== item && hasFewValues(name))
    .slice(0, context.maxDomains)
    .flatMap(({ name }) => [
      { domains: [user, name], ...items.userInContext },
      { domains: [name], ...items.contextAlone },
    ]);
  const factors = [{ domains: [user], ...items.user }, ...contextFactors];

  return new Map([
    [
      'items',
      {
        target: item,
        factors,
        ...(traits.repeats ? items.repeats : items.newItems),
        excludeSeen: !traits.repeats,
      },
    ],
    [
      'users',
      { target: user, factors: [{ domains: [item], weight: 1 }], ...users.settings, excludeSeen: true },
    ],
  ]);
}
