import type { MethodName } from './methodDescriptions.js';
import type { Rules } from './Rules.js';
import type { Signal } from './Signal.js';

export interface Factor {
  domains: string[];
  /** As given. Graphs normalise the weights to sum to 1. */
  weight: number;
  /** How often the walk restarts at this factor's nodes, relative to the others. May be 0. */
  restartWeight: number;
}

export interface Settings {
  method: MethodName;
  damping: number;
  neighbours: number;
  dimensions: number;
  regularisation: number;
  popularityDiscount: number;
  /** The exponent on a target's recent share of its own weight. 0 is off. */
  trend: number;
  trendHalfLifeDays: number;
  /** 0 is off. */
  eventHalfLifeDays: number;
  /** 0 is off. */
  windowDays: number;
  /** An edge weighs the summed weight of its events to the power 1 − saturation. */
  saturation: number;
  excludeSeen: boolean;
}

/** All that decides a ranking, whether saved or not. */
export interface RecommenderSpec {
  target: string;
  factors: Factor[];
  settings: Settings;
  /** Rescores the walk of a known user. Empty for none. */
  mix: Signal[];
  rules: Rules;
  /** The names of the saved biases that apply to every query. */
  biases: string[];
}

/** One saved version of a recommender. */
export interface Recommender extends RecommenderSpec {
  datasetId: number;
  name: string;
  version: number;
  author: string | null;
  savedAt: Date;
}
