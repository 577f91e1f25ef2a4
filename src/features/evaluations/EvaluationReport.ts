import type { Accuracy } from '../../engine/evaluation/measureAccuracy.js';
import type { Factor } from '../recommenders/Recommender.js';
import type { SplitSummary } from './Holdout.js';

export type Scenario = 'NEW_ITEMS' | 'REPEATS';
export type ContenderKind = 'RECOMMENDER' | 'BASELINE' | 'FACTOR_SET';

export interface EvaluationReport {
  dataset: string;
  target: string;
  split: SplitSummary;
  /** The logged domains that no query held, because they follow from the target. */
  heldBackDomains: string[];
  scenarios: ScenarioReport[];
}

export interface ScenarioReport {
  scenario: Scenario;
  /** The test events that could be asked, and how many of them were. */
  eligibleEvents: number;
  evaluatedEvents: number;
  users: number;
  /** Of all test events. */
  coldShare: number;
  seenShare: number;
  rows: EvaluationRow[];
}

export interface EvaluationRow {
  name: string;
  kind: ContenderKind;
  factors: Factor[];
  /** Exactly one of these is null. */
  accuracy: Accuracy | null;
  skipped: string | null;
  /** Why its figures may be too high. */
  caveat: string | null;
}
