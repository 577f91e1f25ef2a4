import type { Graph } from '../../../engine/graph/Graph.js';

const counts = new WeakMap<Float64Array, number>();

/** How many targets have an edge. Signals are measured against their mean over these. */
export function activeCountOf({ degree }: Graph): number {
  let count = counts.get(degree);
  if (count === undefined)
    counts.set(degree, (count = degree.reduce((sum, weight) => sum + Number(weight > 0), 0)));
  return count;
}
