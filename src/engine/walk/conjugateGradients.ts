import { type Graph, isLive } from '../graph/Graph.js';
import { rightHandSide } from './rightHandSide.js';
import { stationaryLevels } from './stationaryLevels.js';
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
    let norm = 0;
    let energy = 0;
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
function takeStationaryShare(graph: Graph, leak: number, residual: Float64Array): Float64Array {
  const { targetCount, degree, component } = graph;
  const levels = stationaryLevels(graph, residual);
  const solution = new Float64Array(targetCount);
  for (let target = 0; target < targetCount; target++) {
    const level = levels[component[target]];
    solution[target] = level / leak;
    residual[target] = degree[target] > 0 ? residual[target] - level * degree[target] : 0;
  }
  return solution;
}

/**
 * product −= scale · Wᵀ Dᵤ⁻¹ W · vector. Each row is gathered and scattered while it is in the cache, four edges at a
 * time, which saves a third.
 */
function subtractRoundTrip(graph: Graph, scale: number, vector: Float64Array, product: Float64Array): void {
  const { count, start, total, factorWeight, edgeTarget: targets, edgeWeight: weights } = graph.rows;
  for (let row = 0; row < count; row++) {
    if (!isLive(graph, row)) continue;
    const end = start[row + 1];
    let sum = 0;
    let edge = start[row];
    for (; edge < end - 3; edge += 4) {
      const first = weights[edge] * vector[targets[edge]] + weights[edge + 1] * vector[targets[edge + 1]];
      const second =
        weights[edge + 2] * vector[targets[edge + 2]] + weights[edge + 3] * vector[targets[edge + 3]];
      sum += first + second;
    }
    for (; edge < end; edge++) sum += weights[edge] * vector[targets[edge]];

    const flow = (scale * factorWeight[row] * sum) / total[row];
    for (edge = start[row]; edge < end - 3; edge += 4) {
      product[targets[edge]] -= flow * weights[edge];
      product[targets[edge + 1]] -= flow * weights[edge + 1];
      product[targets[edge + 2]] -= flow * weights[edge + 2];
      product[targets[edge + 3]] -= flow * weights[edge + 3];
    }
    for (; edge < end; edge++) product[targets[edge]] -= flow * weights[edge];
  }
}
