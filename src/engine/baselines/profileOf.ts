import type { Graph } from '../graph/Graph.js';
import type { Restart } from '../walk/Walk.js';

/**
 * A restart as weights on the targets, which sum to 1: each row spreads its mass by its edges' weights, and each
 * target keeps its own. For one user these are the paper's pseudo-ratings, the normalised counts.
 */
export function profileOf({ rows, targetCount }: Graph, restart: Restart): Float64Array {
  const profile = new Float64Array(targetCount);
  for (const { target, mass } of restart.targets) profile[target] += mass;
  for (const { row, mass } of restart.rows) {
    for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++)
      profile[rows.edgeTarget[edge]] += (mass * rows.edgeWeight[edge]) / rows.total[row];
  }
  return profile;
}
