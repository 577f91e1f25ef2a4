import type { Graph } from '../../graph/Graph.js';
import type { Transposed } from '../../graph/transpose.js';
import { rightHandSide } from '../rightHandSide.js';
import { staleResidual } from '../staleResidual.js';
import { stationaryLevels } from '../stationaryLevels.js';
import { toWalk } from '../toWalk.js';
import type { Restart, Walk } from '../Walk.js';
import { sampleRoundTrip } from './sampleRoundTrip.js';

export interface LocalSettings {
  /** Scales the number of edges that a walk reads. */
  effort: number;
  /** The part of all later round trips that is taken to land as the first did, from 0 to 1. */
  persistence: number;
}

export interface LocalWalk extends Walk {
  /** The residual that the transpose's age adds, per unit of score. */
  staleness: number;
}

/**
 * A walk whose cost does not grow with the edges. The first step is exact and always of this version, and the next
 * round trip is sampled. The rest is a mix of that round trip and the stationary vector, toward which it decays.
 */
export function localWalk(
  graph: Graph,
  transposed: Transposed,
  damping: number,
  restart: Restart,
  settings: LocalSettings,
): LocalWalk {
  const { targetCount, degree } = graph;
  const earlier = transposed.graph;
  const side = rightHandSide(graph, damping, restart);
  let total = 0;
  let stranded = 0;
  for (let target = 0; target < targetCount; target++) {
    if (side[target] === 0) continue;
    if (degree[target] === 0) side[target] = 0;
    else if (target >= earlier.targetCount || earlier.degree[target] === 0) stranded += side[target];
    total += side[target];
  }
  const solution =
    total > 0 ? sampleRoundTrip(transposed, side, total, settings.effort) : new Float64Array(targetCount);
  let arrived = 0;
  for (let target = 0; target < targetCount; target++) arrived += solution[target];

  const roundTrip = damping ** 2;
  const later = roundTrip ** 2 / (1 - roundTrip);
  const sampled = arrived > 0 ? ((roundTrip + later * settings.persistence) * total) / arrived : 0;
  const settled = later * (1 - settings.persistence);
  const levels = stationaryLevels(graph, side);
  const { component } = graph;
  for (let target = 0; target < targetCount; target++) {
    solution[target] =
      degree[target] > 0
        ? (side[target] + sampled * solution[target]) / degree[target] + settled * levels[component[target]]
        : 0;
  }
  const staleness =
    total > 0 ? (stranded + staleResidual(graph, earlier, solution) * (1 - roundTrip)) / total : 0;
  // Past the exact first step, the truth and the estimate are each non-negative and hold at most this much.
  const estimated = (total * roundTrip) / (1 - roundTrip);
  return { ...toWalk(graph, damping, restart, solution, 2 * estimated), staleness };
}
