import type { Graph } from '../../engine/graph/Graph.js';
import { EXACT_ERROR, type Restart, type Walk } from '../../engine/walk/Walk.js';
import type { Compute } from '../Compute.js';
import { type Precision, SMALL_EDGES, type WalkMethod } from './WalkMethod.js';

/** A graph this small is solved as far as rounding allows, since that costs next to nothing. */
const TINY_EDGES = 5000;
/** Unseen targets hold about c³ of a walk, so below this damping the tolerance shrinks with it. */
const LOW_DAMPING = 0.3;
/** The top 10 are nearly always right from here on. */
const BALANCED_ERROR = 5e-5;
export const TYPICAL_PASSES = 6;

/** Needs no preparation and always answers, at a few passes over the edges. */
export class GradientsMethod implements WalkMethod {
  readonly name = 'CONJUGATE_GRADIENTS';
  readonly bytes = 0;

  constructor(
    private readonly compute: Compute,
    private readonly damping: number,
  ) {}

  serves(): boolean {
    return true;
  }

  walk(graph: Graph, restart: Restart, precision: Precision): Promise<Walk> {
    const { edgeCount } = graph;
    const isExact = precision === 'EXACT' || edgeCount < SMALL_EDGES;
    const scale = edgeCount < TINY_EDGES ? 0 : Math.min(1, (this.damping / LOW_DAMPING) ** 3);
    const tolerance = scale * (isExact ? EXACT_ERROR : BALANCED_ERROR);
    return this.compute.query(
      edgeCount * TYPICAL_PASSES,
      'conjugateGradients',
      graph,
      this.damping,
      restart,
      tolerance,
    );
  }
}
