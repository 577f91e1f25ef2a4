import { type Graph, isLive } from './Graph.js';
import { copyRow, emptyRows, type Rows } from './Rows.js';

/** A copy of a graph's rows without the retired ones. */
export function compactRows(graph: Graph): Rows {
  const rows = emptyRows(graph.nodeCount, graph.edgeCount, graph.rows.saturation);
  for (let row = 0; row < graph.rows.count; row++) if (isLive(graph, row)) copyRow(graph.rows, row, rows);
  return rows;
}
