import { addScaled } from '../../arrays/addScaled.js';
import type { Graph } from '../../graph/Graph.js';
import type { Transposed } from '../../graph/transpose.js';
import { rightHandSide } from '../rightHandSide.js';
import { staleResidual } from '../staleResidual.js';
import { stationaryLevels } from '../stationaryLevels.js';
import { toWalk } from '../toWalk.js';
import type { Restart, Walk } from '../Walk.js';
import { sampleRoundTrip } from './sampleRoundTrip.js';

export interface LocalSettings {
  /** Scales the number of edges that a round trip reads. */
  effort: number;
  /** How many round trips are sampled. */
  trips: number;
  /** The part of all later round trips that is taken to land as the last sampled one did, from 0 to 1. */
  persistence: number;
}

export interface LocalWalk extends Walk {
  /** The residual that the transpose's age adds, per unit of score. */
  staleness: number;
}

/**
 * A walk whose cost does not grow with the edges. The first step is exact and always of this version, and the next
 * round trips are sampled. The rest is a mix of the last of them and the stationary vector, toward which it decays.
 */
export function localWalk(
  graph: Graph,
  transposed: Transposed,
  damping: number,
  restart: Restart,
  { effort, trips, persistence }: LocalSettings,
): LocalWalk {
  const earlier = transposed.graph;
  const roundTrip = damping ** 2;
  const later = roundTrip ** (trips + 1) / (1 - roundTrip);
  const solution = rightHandSide(graph, damping, restart);
  const { total, stranded } = weighFirstStep(graph, earlier, solution);
  const levels = stationaryLevels(graph, solution);

  for (let trip = 1, from = { mass: solution, total }; trip <= trips && from.total > 0; trip++) {
    from = sampleRoundTrip(transposed, from.mass, from.total, effort);
    const share = roundTrip ** trip + (trip === trips ? later * persistence : 0);
    if (from.total > 0) addScaled(solution, (share * total) / from.total, from.mass);
  }
  settle(graph, solution, later * (1 - persistence), levels);

  const staleness =
    total > 0 ? (stranded + staleResidual(graph, earlier, solution) * (1 - roundTrip)) / total : 0;
  // Past the exact first step, the truth and the estimate are each non-negative and hold at most this much.
  const estimated = (total * roundTrip) / (1 - roundTrip);
  return { ...toWalk(graph, damping, restart, solution, 2 * estimated), staleness };
}

/** Clears the mass on targets with no edge. What is stranded lies on those that had none in the earlier version. */
function weighFirstStep(
  { degree }: Graph,
  earlier: Graph,
  mass: Float64Array,
): { total: number; stranded: number } {
  let total = 0;
  let stranded = 0;
  for (let target = 0; target < mass.length; target++) {
    if (mass[target] === 0) continue;
    if (degree[target] === 0) mass[target] = 0;
    else if (target >= earlier.targetCount || earlier.degree[target] === 0) stranded += mass[target];
    total += mass[target];
  }
  return { total, stranded };
}

/** Turns mass into a solution y, in place, and adds a share of the stationary one. */
function settle({ degree, component }: Graph, mass: Float64Array, share: number, levels: Float64Array): void {
  for (let target = 0; target < mass.length; target++) {
    mass[target] = degree[target] > 0 ? mass[target] / degree[target] + share * levels[component[target]] : 0;
  }
}
