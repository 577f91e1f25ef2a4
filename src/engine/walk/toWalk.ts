import type { Graph } from '../graph/Graph.js';
import { type Restart, UNREACHED, type Walk } from './Walk.js';

/** Covers the rounding of weights under live updates, and of scores that are made equal as ties. */
const FIXED_ROUNDING = 2e-9;

/** The L1 error that rounding may add to any solve: no sum is longer than the rows and targets together. */
export function roundingError({ rows, targetCount }: Graph, damping: number): number {
  return (FIXED_ROUNDING + 4 * Number.EPSILON * (rows.count + targetCount)) / (1 - damping ** 2);
}

/** Turns a solution y, in place, into scores Dₜ y. `error` is the solver's own, without rounding. */
export function toWalk(
  graph: Graph,
  damping: number,
  restart: Restart,
  solution: Float64Array,
  error: number,
): Walk {
  const { degree, component, rows, targetCount } = graph;
  const reached = new Set<number>();
  for (const { row } of restart.rows) reached.add(component[rows.edgeTarget[rows.start[row]]]);
  for (const { target } of restart.targets) reached.add(component[target]);
  // Nearly all targets share one component, which then needs no look-up.
  const [first = -1] = reached;
  for (let target = 0; target < targetCount; target++) {
    const score = degree[target] * solution[target];
    // Two stores, as a choice between an imported constant and a number would box every score.
    solution[target] = score > 0 ? score : 0;
    if (component[target] !== first && (reached.size < 2 || !reached.has(component[target])))
      solution[target] = UNREACHED;
  }
  // A bias may restart at a target with no edge, which keeps just what restarts there.
  for (const { target, mass } of restart.targets)
    if (degree[target] === 0) solution[target] += (1 - damping) * mass;
  return { scores: solution, errorBound: error + roundingError(graph, damping) };
}
