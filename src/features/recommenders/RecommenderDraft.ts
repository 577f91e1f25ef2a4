import type { Draft } from '../checks/Draft.js';
import type { Settings } from './Recommender.js';
import type { Boost, Rules } from './Rules.js';
import type { SignalDraft } from './Signal.js';

export interface FactorDraft {
  domains: readonly string[];
  weight: number;
  restartWeight?: number | null;
}

export type BoostDraft = Draft<Boost> & Pick<Boost, 'multiplier'>;
export type RulesDraft = Draft<Omit<Rules, 'boosts'> & { boosts: BoostDraft[] }>;

/** A recommender as a person writes it. What is left out takes its default. */
export interface RecommenderDraft extends Draft<Settings> {
  target: string;
  factors: readonly FactorDraft[];
  mix?: readonly SignalDraft[] | null;
  rules?: RulesDraft | null;
  biases?: readonly string[] | null;
}
