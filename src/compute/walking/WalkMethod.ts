import type { Graph } from '../../engine/graph/Graph.js';
import type { Restart, Walk } from '../../engine/walk/Walk.js';

export type Precision = 'BALANCED' | 'EXACT';

/** A way to walk on the versions of one graph, at one damping. */
export interface WalkMethod {
  readonly name: 'INVERSE' | 'LOCAL_WALK' | 'CONJUGATE_GRADIENTS';
  /** Of what it has prepared. */
  readonly bytes: number;
  /** Whether it would now answer a typical query on this graph. */
  serves(graph: Graph, precision: Precision): boolean;
  /** Null when it cannot give this walk at this precision, or not quickly. */
  walk(graph: Graph, restart: Restart, precision: Precision): Promise<Walk | null>;
}

/** BALANCED tolerates data prepared for an earlier version until this much residual comes with each unit of score. */
export const STALENESS = 0.06;

/** Below this many edges an exact solve costs so little that BALANCED is exact too. */
export const SMALL_EDGES = 100_000;
