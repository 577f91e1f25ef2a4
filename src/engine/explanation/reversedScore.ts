import type { Graph } from '../graph/Graph.js';
import type { Restart } from '../walk/Walk.js';

/**
 * The score that a restart gives a target, up to a factor that depends on the target alone, from the scores of a
 * walk that restarts at that target. The system is symmetric, so one such walk serves for any number of restarts.
 */
export function reversedScore(
  graph: Graph,
  damping: number,
  restart: Restart,
  fromTarget: Float64Array,
): number {
  const { rows, degree } = graph;
  const levelOf = (target: number): number =>
    fromTarget[target] > 0 ? fromTarget[target] / degree[target] : 0;
  let score = 0;
  for (const { target, mass } of restart.targets) score += mass * levelOf(target);
  for (const { row, mass } of restart.rows) {
    for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) {
      score += (damping * mass * rows.edgeWeight[edge] * levelOf(rows.edgeTarget[edge])) / rows.total[row];
    }
  }
  return score;
}
