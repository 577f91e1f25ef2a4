import type { Graph } from '../../graph/Graph.js';
import { rightHandSide } from '../rightHandSide.js';
import { staleResidual } from '../staleResidual.js';
import { toWalk } from '../toWalk.js';
import type { Restart, Walk } from '../Walk.js';
import type { Inverse } from './Inverse.js';
import { updateHub } from './updateHub.js';

/** A response is rounded to 32 bits at most twice, and no walk's scores sum past 1. */
const STORAGE_ERROR = 2 ** -23;

/** The costly part of a walk, `sumResponses` of these sources and amounts, is left for any thread to do. */
export interface InversePlan {
  sources: number[];
  amounts: number[];
  finish(sum: Float64Array): Walk;
}

/**
 * A walk by an inverse of this or an earlier version. The right-hand side is always this version's, so a seed's new
 * events count at once, and the bound covers whatever else has changed.
 */
export function planInverseWalk(
  graph: Graph,
  inverse: Inverse,
  damping: number,
  restart: Restart,
): InversePlan {
  const { rows, degree, targetCount } = graph;
  const size = inverse.targetCount;
  const solution = new Float64Array(targetCount);
  const [sources, amounts]: number[][] = [[], []];
  const unsolved: Restart = { rows: [], targets: restart.targets };
  for (const { row, mass } of restart.rows) {
    const node = rows.node[row];
    const amount = (1 - damping) * damping * mass;
    const hub = inverse.hubs.get(node);
    if (
      rows.bornAt[row] <= inverse.version &&
      node < inverse.responseOf.length &&
      inverse.responseOf[node] > 0
    ) {
      sources.push(inverse.responseOf[node]);
      amounts.push(amount);
    } else if (hub) {
      updateHub(hub, inverse, graph, row);
      for (let target = 0; target < size; target++)
        solution[target] += (amount / rows.total[row]) * hub.response[target];
    } else unsolved.rows.push({ row, mass });
  }
  if (unsolved.rows.length + unsolved.targets.length > 0) {
    const side = rightHandSide(graph, damping, unsolved);
    for (let target = 0; target < size; target++) {
      if (side[target] === 0 || degree[target] === 0) continue;
      sources.push(target);
      amounts.push(side[target]);
    }
  }

  const finish = (sum: Float64Array): Walk => {
    const earlier = inverse.degree;
    for (let target = 0; target < size; target++) {
      solution[target] = earlier[target] > 0 ? (solution[target] + sum[target]) / earlier[target] : 0;
    }
    let residual = staleResidual(graph, inverse, solution);
    if (graph.version !== inverse.version) {
      // A target that had no edge then keeps what first reaches it. What it would pass on is the residual.
      const whole = rightHandSide(graph, damping, restart);
      for (let target = 0; target < targetCount; target++) {
        if (whole[target] === 0 || degree[target] === 0 || (target < size && earlier[target] > 0)) continue;
        solution[target] = whole[target] / degree[target];
        residual += damping ** 2 * whole[target];
      }
    }
    return toWalk(graph, damping, restart, solution, STORAGE_ERROR + residual / (1 - damping ** 2));
  };
  return { sources, amounts, finish };
}
