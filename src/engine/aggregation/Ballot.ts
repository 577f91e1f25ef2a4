/** One voter's scores for the same candidates as every other's. UNREACHED ranks below any score. */
export interface Ballot {
  scores: Float64Array;
  weight: number;
}

export interface Aggregate {
  /** UNREACHED for a candidate that no ballot scores. */
  scores: Float64Array;
  /** The part of a candidate's score that each ballot gave. They sum to 1. */
  sharesOf(candidate: number): number[];
}
