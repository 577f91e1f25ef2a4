import type { Graph } from '../graph/Graph.js';

/** A bound on the L1 norm of the residual that a solution gains from the updates since an earlier version. */
export function staleResidual(
  graph: Graph,
  earlier: Pick<Graph, 'version' | 'drift'>,
  solution: Float64Array,
): number {
  if (graph.version === earlier.version) return 0;
  const [now, then] = [graph.drift, earlier.drift];
  let residual = 0;
  for (let target = 0; target < then.length; target++)
    residual += solution[target] * (now[target] - then[target]);
  return residual;
}
