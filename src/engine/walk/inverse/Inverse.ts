import type { Graph } from '../../graph/Graph.js';
import type { Rows } from '../../graph/Rows.js';

/** The solved walk of a long row that most writes change, such as a weekday's. It is kept up to date edge by edge. */
export interface Hub {
  /** Of the row that `weights` came from. */
  bornAt: number;
  /** The row's C, and the sum of its targets' responses by those weights. Both are dense. */
  weights: Float64Array;
  response: Float64Array;
}

/** The paper's precomputed inverse, for one damping and one version of a graph. */
export interface Inverse extends Pick<Graph, 'version' | 'targetCount' | 'degree' | 'drift'> {
  /**
   * Row s holds every target's score per unit of right-hand side at target s. Further rows hold the same for a unit
   * spread as one factor node spreads it, for the nodes with the most edges.
   */
  responses: Float32Array;
  /** By node, its row in `responses`, or 0. */
  responseOf: Int32Array;
  /** Those nodes' edges as they were solved, in the same order. Later, only what a node has gained need be added. */
  solvedRows: Rows;
  /** By node. */
  hubs: Map<number, Hub>;
}

/** While it is built: the matrix in 64 bits, and up to twice as many rows in 32. */
export const inverseBytes = (targetCount: number): number => 16 * targetCount ** 2;
