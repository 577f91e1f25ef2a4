import type { Graph } from '../../engine/graph/Graph.js';
import { EXACT_ERROR, type Restart, type Walk } from '../../engine/walk/Walk.js';
import type { Compute } from '../Compute.js';
import type { Precision, WalkMethod } from './WalkMethod.js';

/** A graph this small is solved as far as rounding allows, and one this small exactly, since that costs little. */
const TINY_EDGES = 5000;
const SMALL_EDGES = 100_000;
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
    const tolerance = edgeCount < TINY_EDGES ? 0 : isExact ? EXACT_ERROR : BALANCED_ERROR;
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
