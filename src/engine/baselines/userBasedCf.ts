import { type Graph, isLive } from '../graph/Graph.js';
import { nearestRows } from '../neighbours/nearestRows.js';
import type { Restart } from '../walk/Walk.js';
import { profileOf } from './profileOf.js';

/**
 * The paper's r̄ᵤ + Σ sim·(rᵥₜ − r̄ᵥ) / Σ sim over the k rows nearest to the query's profile, the query's own aside.
 * Each row's pseudo-ratings sum to 1 over all targets, so the means are all equal and cancel. A neighbour's
 * similarity is weighted by its factor. Costs a pass over the edges.
 */
export function userBasedCf(graph: Graph, restart: Restart, k: number): Float64Array {
  const { count, start, edgeTarget, edgeWeight, factorWeight } = graph.rows;
  const own = new Set(restart.rows.map(({ row }) => row));
  const neighbours = nearestRows(
    { rowCount: count, columnCount: graph.targetCount, start, column: edgeTarget, value: edgeWeight },
    profileOf(graph, restart),
    { k, isCandidate: (row) => isLive(graph, row) && !own.has(row) },
  );
  const rows = neighbours.map(({ row, similarity }) => ({ row, mass: similarity * factorWeight[row] }));
  const total = rows.reduce((sum, { mass }) => sum + mass, 0);
  for (const row of rows) row.mass /= total;
  return profileOf(graph, { rows, targets: [] });
}
