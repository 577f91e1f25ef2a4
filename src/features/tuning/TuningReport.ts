import type { Estimate } from '../../engine/evaluation/Bootstrap.js';
import type { Accuracy } from '../../engine/evaluation/measureAccuracy.js';
import type { SplitSummary } from '../evaluations/Holdout.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';

export const tuningOutcomes = {
  APPLIED: 'The tuned recommender won, and was saved as a new version.',
  WON: 'The tuned recommender won. It has not been saved.',
  NO_WIN: 'The tuned recommender was not clearly better, so nothing was saved.',
  SUPERSEDED:
    'The tuned recommender won, but the recommender or its dataset changed meanwhile, so nothing was saved.',
  TOO_LITTLE_DATA: 'The held-out events come from too few users to learn from and to check on.',
};

export const stepKinds = {
  SETTINGS: 'The walk, with its damping, popularity discount and trend learned.',
  FACTOR: 'One more factor.',
  WEIGHTS: "The factors' weights and restart weights, saturation and decay.",
  MIX: 'The mix of signals.',
};

/** The recommender after one stage of the search. */
export interface Step {
  kind: keyof typeof stepKinds;
  /** The domains of the factor that it added. */
  factor: string[] | null;
  spec: RecommenderSpec;
}

/** Measured on the events of users whom the search did not learn from. */
export interface Comparison {
  events: number;
  users: number;
  before: Accuracy;
  after: Accuracy;
  /** After less before, user by user. */
  hitRateGain: Estimate;
  ndcgGain: Estimate;
  /** With what each added to HR@10, on a sample of those users if the budget is short. */
  steps: (Omit<Step, 'spec'> & { gain: Estimate })[];
}

export interface TuningReport {
  recommender: string;
  /** The version that was tuned. */
  baseVersion: number;
  baseSavedAt: string;
  savedVersion: number | null;
  outcome: keyof typeof tuningOutcomes;
  split: SplitSummary;
  /** The logged domains that no query held, because they follow from the target. */
  heldBackDomains: string[];
  /** The part of the log's events that was kept to fit the budget. */
  sampledShare: number;
  searchEvents: number;
  /** Both null with too little data. */
  tuned: Pick<RecommenderSpec, 'factors' | 'settings' | 'mix'> | null;
  comparison: Comparison | null;
  /** The domains of each factor that was tried and did not help. */
  rejectedFactors: string[][];
}
