import type { Draft } from '../checks/Draft.js';
import { completeSettings } from './completeSettings.js';
import type { RecommenderSpec, Settings } from './Recommender.js';

/** A recommender with no rules or biases, and the paper's settings where none are given. */
export function plainSpec(
  target: string,
  factors: readonly { domains: string[]; weight: number }[],
  settings: Draft<Settings> = {},
): RecommenderSpec {
  return {
    target,
    factors: factors.map((factor) => ({ restartWeight: 1, ...factor })),
    settings: completeSettings(settings),
    rules: { filters: [], boosts: [], pins: [], caps: [], fallbackCharts: [] },
    mix: [],
    biases: [],
  };
}
