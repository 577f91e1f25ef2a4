import type { Graph } from '../graph/Graph.js';

/** A rough upper estimate of any fit's work, in visits to edges. */
export function fitCost({ edgeCount, targetCount }: Graph): number {
  const targets = Math.min(edgeCount, targetCount);
  return edgeCount * Math.min(targets, 100) + targets ** 3;
}
