import type { Rows } from './Rows.js';

/** One version of a graph. It never changes, and sending it to a thread copies no array. */
export interface Graph {
  version: number;
  /** Changes when compaction renumbers the rows. */
  layout: number;
  rows: Rows;
  /** Of live rows. */
  nodeCount: number;
  edgeCount: number;
  targetCount: number;
  /** Per target, the sum of w·C over its edges. */
  degree: Float64Array;
  /** Per target, a target that stands for its connected component. One with no edge stands for itself. */
  component: Int32Array;
  /**
   * Per target, a running sum of how far updates have moved its column of the walk's system, in the L1 norm. The
   * difference between two versions bounds the error of solving one with what was prepared for the other.
   */
  drift: Float64Array;
}

export function isLive({ rows, version }: Pick<Graph, 'rows' | 'version'>, row: number): boolean {
  const retiredAt = rows.retiredAt[row];
  return retiredAt === 0 || retiredAt > version;
}
