import { type Graph, isLive } from '../graph/Graph.js';
import { rightHandSide } from './rightHandSide.js';
import { roundingError, toWalk } from './toWalk.js';
import type { Restart, Walk } from './Walk.js';

/** Far more passes than the highest damping needs. */
const MAX_PASSES = 1000;

/**
 * Solves (Dₜ − c² Wᵀ Dᵤ⁻¹ W) y = b, preconditioned by Dₜ, to an L1 error of `tolerance` in the scores, or as near as
 * rounding allows. Costs a pass over the edges per iteration: 5 or 6 for 1e-6 at c = 0.85.
 */
export function conjugateGradients(graph: Graph, damping: number, restart: Restart, tolerance: number): Walk {
  const { targetCount, degree } = graph;
  const leak = 1 - damping ** 2;
  const rounding = roundingError(graph, damping);
  const allowed = Math.max(tolerance - rounding, rounding / 1e5) * leak;
  const residual = rightHandSide(graph, damping, restart);
  const solution = takeStationaryShare(graph, leak, residual);
  const direction = new Float64Array(targetCount);
  const product = new Float64Array(targetCount);

  for (let pass = 0, previous = Infinity; ; pass++) {
    let [norm, energy] = [0, 0];
    for (let target = 0; target < targetCount; target++) {
      norm += Math.abs(residual[target]);
      if (degree[target] > 0) energy += residual[target] ** 2 / degree[target];
    }
    if (norm <= allowed || pass === MAX_PASSES) return toWalk(graph, damping, restart, solution, norm / leak);

    const carried = energy / previous;
    for (let target = 0; target < targetCount; target++) {
      if (degree[target] > 0)
        direction[target] = residual[target] / degree[target] + carried * direction[target];
      product[target] = degree[target] * direction[target];
    }
    subtractRoundTrip(graph, damping ** 2, direction, product);
    let curvature = 0;
    for (let target = 0; target < targetCount; target++) curvature += direction[target] * product[target];
    const step = energy / curvature;
    for (let target = 0; target < targetCount; target++) {
      solution[target] += step * direction[target];
      residual[target] -= step * product[target];
    }
    previous = energy;
  }
}

/** The slowest mode is known: a y that is constant on a component maps to (1 − c²) Dₜ y. This solves for it. */
function takeStationaryShare(
  { targetCount, degree, component }: Graph,
  leak: number,
  residual: Float64Array,
): Float64Array {
  const [mass, volume] = [new Float64Array(targetCount), new Float64Array(targetCount)];
  for (let target = 0; target < targetCount; target++) {
    mass[component[target]] += residual[target];
    volume[component[target]] += degree[target];
  }
  const solution = new Float64Array(targetCount);
  for (let target = 0; target < targetCount; target++) {
    const level = degree[target] > 0 ? mass[component[target]] / volume[component[target]] : 0;
    solution[target] = level / leak;
    residual[target] = degree[target] > 0 ? residual[target] - level * degree[target] : 0;
  }
  return solution;
}

/** product −= scale · Wᵀ Dᵤ⁻¹ W · vector. Each row is gathered and scattered while it is in the cache. */
function subtractRoundTrip(graph: Graph, scale: number, vector: Float64Array, product: Float64Array): void {
  const { count, start, total, factorWeight, edgeTarget, edgeWeight } = graph.rows;
  for (let row = 0; row < count; row++) {
    if (!isLive(graph, row)) continue;
    const [first, end] = [start[row], start[row + 1]];
    let sum = 0;
    for (let edge = first; edge < end; edge++) sum += edgeWeight[edge] * vector[edgeTarget[edge]];
    const flow = (scale * factorWeight[row] * sum) / total[row];
    for (let edge = first; edge < end; edge++) product[edgeTarget[edge]] -= flow * edgeWeight[edge];
  }
}
