import type { Graph } from '../../graph/Graph.js';
import { rightHandSide } from '../rightHandSide.js';
import { staleResidual } from '../staleResidual.js';
import { toWalk } from '../toWalk.js';
import type { Restart, Walk } from '../Walk.js';
import type { Inverse } from './Inverse.js';
import { updateHub } from './updateHub.js';

/** Responses are stored in 32 bits, and no walk's scores sum past 1. */
const STORAGE_ERROR = 2 ** -24;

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
  const plain: Restart = { rows: [], targets: restart.targets };
  for (const node of restart.rows) {
    const hub = inverse.hubs.get(rows.node[node.row]);
    if (!hub) {
      plain.rows.push(node);
      continue;
    }
    updateHub(hub, inverse, graph, node.row);
    const scale = ((1 - damping) * damping * node.mass) / rows.total[node.row];
    for (let target = 0; target < size; target++) solution[target] += scale * hub.response[target];
  }

  const side = rightHandSide(graph, damping, plain);
  const [sources, amounts]: number[][] = [[], []];
  for (let target = 0; target < size; target++) {
    if (side[target] === 0 || degree[target] === 0) continue;
    sources.push(target);
    amounts.push(side[target]);
  }

  const finish = (sum: Float64Array): Walk => {
    const earlier = inverse.degree;
    for (let target = 0; target < size; target++) {
      solution[target] = earlier[target] > 0 ? (solution[target] + sum[target]) / earlier[target] : 0;
    }
    let residual = staleResidual(graph, inverse, solution);
    if (graph.version !== inverse.version) {
      // A target that had no edge then keeps what first reaches it. What it would pass on is the residual.
      const whole = plain.rows.length === restart.rows.length ? side : rightHandSide(graph, damping, restart);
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
