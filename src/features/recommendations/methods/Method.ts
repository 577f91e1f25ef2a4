import type { Precision, Walker } from '../../../compute/Walker.js';
import type { Graph } from '../../../engine/graph/Graph.js';
import type { GraphWriter } from '../../../engine/graph/GraphWriter.js';
import type { Restart } from '../../../engine/walk/Walk.js';
import type { Model } from '../Model.js';

export interface Scores {
  /** Per target, 0 or more, or UNREACHED for one that is no result. */
  scores: Float64Array;
  /** A true bound on their L1 error, or null for a method that does not walk. */
  errorBound: number | null;
}

/** One version of a model's graph, and how closely to score on it. */
export interface Ground {
  model: Model;
  graph: Graph;
  /** It may have moved on to a later version. */
  writer: GraphWriter;
  walker: Walker;
  precision: Precision;
}

/**
 * A method's own prediction per target, in an array that the caller may change unless it has an `errorBound`. Without
 * one they may have any scale and sign.
 */
export type Predict = (restart: Restart) => Promise<Scores>;

/** A way to score targets. Filters, rules, biases, groups, paging and the fallback are the same for all. */
export interface Method {
  /** Whether it gives an error bound. */
  walks: boolean;
  /**
   * How its predictions depend on the restart: not at all, as a sum over the restart's nodes, or in a way that cannot
   * be split among them.
   */
  dependence: 'none' | 'sum' | 'whole';
  /** Whether opening it would wait for a first fit that may take long. */
  lacksFit?(model: Model): boolean;
  /** Waits for whatever must be built or fitted first. All of one answer is then predicted from that. */
  open(ground: Ground): Predict | Promise<Predict>;
}
