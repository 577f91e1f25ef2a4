import type { Graph } from '../graph/Graph.js';
import type { Restart } from '../walk/Walk.js';
import type { Fit } from './Fit.js';

/** The work of `applyFit`, in visits to edges. A step along a dense vector takes about a tenth of one. */
export function applyCost(fit: Fit, { rows: { start } }: Graph, restart: Restart): number {
  const edges = restart.rows.reduce(
    (sum, { row }) => sum + start[row + 1] - start[row],
    restart.targets.length,
  );
  const size = fit.targets.length;
  if (fit.method === 'PURE_SVD') return edges + fit.vectors.length / 5;
  const perTarget = fit.method === 'EASE' ? size / 10 : fit.neighbours.column.length / Math.max(1, size);
  return edges + Math.min(edges, size) * perTarget;
}
