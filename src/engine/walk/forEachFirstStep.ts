import type { Graph } from '../graph/Graph.js';
import type { Restart } from './Walk.js';

/** Visits the terms of (1 − c)(qₜ + c Wᵀ Dᵤ⁻¹ qᵤ). A target has one for each restart node that leads to it. */
export function forEachFirstStep(
  { rows }: Graph,
  damping: number,
  restart: Restart,
  visit: (target: number, mass: number) => void,
): void {
  const { start, total, edgeTarget, edgeWeight } = rows;
  for (const { target, mass } of restart.targets) visit(target, (1 - damping) * mass);
  for (const { row, mass } of restart.rows) {
    const scale = ((1 - damping) * damping * mass) / total[row];
    for (let edge = start[row]; edge < start[row + 1]; edge++)
      visit(edgeTarget[edge], scale * edgeWeight[edge]);
  }
}
