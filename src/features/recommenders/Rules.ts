import type { ChartRule } from '../charts/ChartRule.js';

/** A test on a target's attribute. Every part that is given must hold. */
export interface Condition {
  attribute: string;
  in?: string[] | null;
  notIn?: string[] | null;
  gte?: number | null;
  lte?: number | null;
}

/** Multiplies the scores of the targets that are among `keys` (if any are given) and pass `where`. Below 1 buries. */
export interface Boost {
  keys: string[];
  where: Condition[];
  multiplier: number;
}

export interface Pin {
  key: string;
  /** From 1. */
  position: number;
}

/** At most `max` results of a page share a value of the attribute. */
export interface Cap {
  attribute: string;
  max: number;
}

export interface Rules {
  filters: Condition[];
  boosts: Boost[];
  pins: Pin[];
  caps: Cap[];
  /** They fill a short list in turn, before popularity does. */
  fallbackCharts: ChartRule[];
}
