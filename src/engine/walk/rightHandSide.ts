import type { Graph } from '../graph/Graph.js';
import type { Restart } from './Walk.js';

/** (1 − c)(qₜ + c Wᵀ Dᵤ⁻¹ qᵤ): the mass that reaches the targets before it has crossed any other. */
export function rightHandSide({ rows, targetCount }: Graph, damping: number, restart: Restart): Float64Array {
  const { start, total, edgeTarget, edgeWeight } = rows;
  const side = new Float64Array(targetCount);
  for (const { target, mass } of restart.targets) side[target] += (1 - damping) * mass;
  for (const { row, mass } of restart.rows) {
    const scale = ((1 - damping) * damping * mass) / total[row];
    for (let edge = start[row]; edge < start[row + 1]; edge++)
      side[edgeTarget[edge]] += scale * edgeWeight[edge];
  }
  return side;
}
