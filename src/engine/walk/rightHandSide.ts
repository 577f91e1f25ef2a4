import type { Graph } from '../graph/Graph.js';
import { forEachFirstStep } from './forEachFirstStep.js';
import type { Restart } from './Walk.js';

/** The mass that reaches the targets before it has crossed any other. */
export function rightHandSide(graph: Graph, damping: number, restart: Restart): Float64Array {
  const side = new Float64Array(graph.targetCount);
  forEachFirstStep(graph, damping, restart, (target, mass) => void (side[target] += mass));
  return side;
}
