import { type Graph, isLive } from '../graph/Graph.js';
import { toWalk } from '../walk/toWalk.js';
import type { Restart, Walk } from '../walk/Walk.js';
import { profileOf } from './profileOf.js';

const MAX_PASSES = 1000;

/**
 * ItemRank (Gori and Pucci, 2007): PageRank from the query's profile, on a graph that links two targets by the number
 * of rows that hold both, each counted by its factor's weight. With A those links and D their sums, it solves
 * (D − cA) y = (1 − c) q by conjugate gradients, and the scores are D y. A is never formed, as it can have the square
 * of the edges: an iteration costs a pass over the rows.
 */
export function itemRank(graph: Graph, damping: number, restart: Restart, tolerance: number): Walk {
  const { targetCount } = graph;
  const degree = new Float64Array(targetCount);
  followLinks(graph, new Float64Array(targetCount).fill(1), degree);
  const profile = profileOf(graph, restart);
  const residual = profile.map((mass, target) => (degree[target] > 0 ? (1 - damping) * mass : 0));
  const [solution, direction, product] = [0, 1, 2].map(() => new Float64Array(targetCount));

  let error: number;
  for (let pass = 0, previous = Infinity; ; pass++) {
    let energy = (error = 0);
    for (let target = 0; target < targetCount; target++) {
      if (degree[target] === 0) continue;
      error += Math.abs(residual[target]) / (1 - damping);
      energy += residual[target] ** 2 / degree[target];
    }
    if (error <= tolerance || pass === MAX_PASSES) break;

    for (let target = 0; target < targetCount; target++) {
      if (degree[target] === 0) continue;
      direction[target] = residual[target] / degree[target] + (energy / previous) * direction[target];
    }
    followLinks(graph, direction, product.fill(0));
    let curvature = 0;
    for (let target = 0; target < targetCount; target++) {
      product[target] = degree[target] * direction[target] - damping * product[target];
      curvature += direction[target] * product[target];
    }
    for (let target = 0; target < targetCount; target++) {
      solution[target] += (energy / curvature) * direction[target];
      residual[target] -= (energy / curvature) * product[target];
    }
    previous = energy;
  }

  // The links join the same components as the rows do.
  const targets: Restart['targets'] = [];
  profile.forEach((mass, target) => mass > 0 && targets.push({ target, mass }));
  return toWalk({ ...graph, degree }, damping, { rows: [], targets }, solution, error);
}

/** sums += A · vector. */
function followLinks(graph: Graph, vector: Float64Array, sums: Float64Array): void {
  const { count, start, factorWeight, edgeTarget } = graph.rows;
  for (let row = 0; row < count; row++) {
    if (!isLive(graph, row)) continue;
    const [first, end, weight] = [start[row], start[row + 1], factorWeight[row]];
    let all = 0;
    for (let edge = first; edge < end; edge++) all += vector[edgeTarget[edge]];
    for (let edge = first; edge < end; edge++)
      sums[edgeTarget[edge]] += weight * (all - vector[edgeTarget[edge]]);
  }
}
