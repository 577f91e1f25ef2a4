import { addScaled } from '../../arrays/addScaled.js';
import type { Graph } from '../../graph/Graph.js';
import { forEachFirstStep } from '../forEachFirstStep.js';
import { rightHandSide } from '../rightHandSide.js';
import { staleResidual } from '../staleResidual.js';
import { toWalk } from '../toWalk.js';
import type { Restart, Walk } from '../Walk.js';
import { gainsOf } from './gainsOf.js';
import type { Inverse } from './Inverse.js';
import { updateHub } from './updateHub.js';

/** A response is rounded to 32 bits at most twice, and no walk's scores sum past 1. */
const STORAGE_ERROR = 2 ** -23;

/** The costly part of a walk, `sumResponses` of these sources and amounts, is left for any thread to do. */
export interface InversePlan {
  sources: number[];
  amounts: number[];
  /** It reuses `sum`. */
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
  let ofHubs: Float64Array | undefined;
  const [sources, amounts]: number[][] = [[], []];
  const unsolved: Restart = { rows: [], targets: restart.targets };
  for (const { row, mass } of restart.rows) {
    const node = rows.node[row];
    const amount = (1 - damping) * damping * mass;
    const hub = inverse.hubs.get(node);
    const response = node < inverse.responseOf.length ? inverse.responseOf[node] : 0;
    const isAsSolved = response > 0 && rows.bornAt[row] <= inverse.version;
    if (hub && !isAsSolved) {
      updateHub(hub, inverse, graph, row);
      addScaled((ofHubs ??= new Float64Array(size)), amount / rows.total[row], hub.response);
      continue;
    }
    const gains = isAsSolved ? [] : response > 0 && gainsOf(rows, row, inverse.solvedRows, response - size);
    if (!gains) {
      unsolved.rows.push({ row, mass });
      continue;
    }
    sources.push(response);
    amounts.push(amount * (inverse.solvedRows.total[response - size] / rows.total[row]));
    for (const { target, weight } of gains) {
      if (target >= size) continue;
      sources.push(target);
      amounts.push((amount * weight) / rows.total[row]);
    }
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
    if (ofHubs) addScaled(sum, 1, ofHubs);
    const solution = targetCount === size ? sum : new Float64Array(targetCount);
    for (let target = 0; target < size; target++)
      solution[target] = earlier[target] > 0 ? sum[target] / earlier[target] : 0;
    let residual = staleResidual(graph, inverse, solution);
    if (graph.version !== inverse.version) {
      // A target that had no edge then keeps what first reaches it. What it would pass on is the residual.
      forEachFirstStep(graph, damping, restart, (target, mass) => {
        if (degree[target] === 0 || (target < size && earlier[target] > 0)) return;
        solution[target] += mass / degree[target];
        residual += damping ** 2 * mass;
      });
    }
    return toWalk(graph, damping, restart, solution, STORAGE_ERROR + residual / (1 - damping ** 2));
  };
  return { sources, amounts, finish };
}
