/** Where a walk restarts. The masses of both lists together sum to 1. */
export interface Restart {
  rows: { row: number; mass: number }[];
  targets: { target: number; mass: number }[];
}

/** The score of a target that is no result: for a walk, one outside the seeds' components. */
export const UNREACHED = -Infinity;

export interface Walk {
  /** Each target's Personalized PageRank, or UNREACHED. */
  scores: Float64Array;
  /** A true upper bound on the L1 error of the scores. */
  errorBound: number;
}

/** The L1 error that EXACT allows. */
export const EXACT_ERROR = 1e-6;
