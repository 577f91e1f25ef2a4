import type { Graph } from '../../graph/Graph.js';

/** The solved walk of one long row, such as a weekday's, which would otherwise cost a matrix row per edge. */
export interface Hub {
  /** The row that `weights` came from, as `layout:row`. */
  source: string;
  /** The row's C, and the sum of its targets' responses by those weights. Both are dense. */
  weights: Float64Array;
  response: Float64Array;
}

/** The paper's precomputed inverse, for one damping and one version of a graph. */
export interface Inverse extends Pick<Graph, 'version' | 'targetCount' | 'degree' | 'drift'> {
  /** Row s holds every target's score per unit of right-hand side at s. */
  responses: Float32Array;
  /** By node. */
  hubs: Map<number, Hub>;
}

export function inverseBytes(targetCount: number): { kept: number; whileBuilding: number } {
  return { kept: 4 * targetCount ** 2, whileBuilding: 12 * targetCount ** 2 };
}
