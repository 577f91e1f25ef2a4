import { invertPositiveDefinite } from '../../arrays/invertPositiveDefinite.js';
import { sharedArray } from '../../arrays/sharedArray.js';
import { type Graph, isLive } from '../../graph/Graph.js';
import { copyRow, emptyRows } from '../../graph/Rows.js';
import type { Inverse } from './Inverse.js';
import { updateHub } from './updateHub.js';

/** A row is a hub when it has this share of all targets. */
const HUB_SHARE = 0.2;
const MAX_HUBS = 128;
/** A shorter row is summed when it is asked for, about as quickly as it could be read. */
const SOLVED_LENGTH = 4;

/**
 * Inverts Dₜ − c² Wᵀ Dᵤ⁻¹ W, in targets³ operations. It is an M-matrix whose pivots keep at least 1 − c² of their size,
 * so elimination loses only the digits that `roundingError` allows for, in every entry.
 */
export function buildInverse(graph: Graph, damping: number): Inverse {
  const { targetCount: size, version, degree, drift, rows } = graph;
  const matrix = lowerTriangleOf(graph, damping);
  invertPositiveDefinite(matrix, size);
  const lengthOf = (row: number): number => rows.start[row + 1] - rows.start[row];
  const longest = Array.from({ length: rows.count }, (_, row) => row)
    .filter((row) => isLive(graph, row) && lengthOf(row) >= SOLVED_LENGTH)
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, size);
  const responses = sharedArray(Float32Array, (size + longest.length) * size);
  for (let source = 0; source < size; source++) {
    for (let target = 0; target < size; target++)
      responses[source * size + target] = matrix[source * size + target] * degree[target];
  }

  const responseOf = new Int32Array(longest.reduce((count, row) => Math.max(count, rows.node[row] + 1), 0));
  const inverse: Inverse = {
    version,
    targetCount: size,
    degree,
    drift,
    responses,
    responseOf,
    solvedRows: emptyRows(
      longest.length,
      longest.reduce((sum, row) => sum + lengthOf(row), 0),
      rows.saturation,
    ),
    hubs: new Map(),
  };
  longest.forEach((row, index) => {
    const hub = { bornAt: -1, weights: new Float64Array(size), response: new Float64Array(size) };
    updateHub(hub, inverse, graph, row);
    responses.set(
      hub.response.map((response) => response / rows.total[row]),
      (size + index) * size,
    );
    responseOf[rows.node[row]] = size + copyRow(rows, row, inverse.solvedRows);
    if (index < MAX_HUBS && lengthOf(row) >= HUB_SHARE * size) inverse.hubs.set(rows.node[row], hub);
  });
  return inverse;
}

function lowerTriangleOf(graph: Graph, damping: number): Float64Array {
  const { targetCount: size, degree } = graph;
  const { count, start, total, factorWeight, edgeTarget, edgeWeight } = graph.rows;
  const matrix = new Float64Array(size * size);
  // A target with no edge is coupled to nothing, and any pivot will do.
  for (let target = 0; target < size; target++) matrix[target * size + target] = degree[target] || 1;
  for (let row = 0; row < count; row++) {
    if (!isLive(graph, row)) continue;
    const [first, scale] = [start[row], (damping ** 2 * factorWeight[row]) / total[row]];
    for (let edge = first; edge < start[row + 1]; edge++) {
      const [at, flow] = [edgeTarget[edge] * size, scale * edgeWeight[edge]];
      for (let other = first; other <= edge; other++)
        matrix[at + edgeTarget[other]] -= flow * edgeWeight[other];
    }
  }
  return matrix;
}
