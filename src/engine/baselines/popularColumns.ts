import { sharedArray } from '../arrays/sharedArray.js';
import { type Graph, isLive } from '../graph/Graph.js';
import { NONE } from '../log/EventTable.js';
import type { SparseMatrix } from '../neighbours/SparseMatrix.js';

/**
 * A graph's binarised matrix, over the targets that the most rows hold, in that order. It keeps at most `most.targets`,
 * and a fifth fewer for as long as the squares of the rows' lengths sum past `most.pairs`. An entry is the root of its
 * factor's weight, so that a row counts by that weight in any product of two columns.
 */
export function popularColumns(
  graph: Graph,
  most: { targets: number; pairs: number },
  compareKeys: (a: number, b: number) => number,
): { targets: Int32Array; matrix: SparseMatrix } {
  const { count, start, edgeTarget } = graph.rows;
  const holders = new Int32Array(graph.targetCount);
  for (let row = 0; row < count; row++) {
    if (isLive(graph, row))
      for (let edge = start[row]; edge < start[row + 1]; edge++) holders[edgeTarget[edge]]++;
  }
  const ranked = [...holders.keys()]
    .filter((target) => holders[target] > 0)
    .sort((a, b) => holders[b] - holders[a] || compareKeys(a, b));

  for (let size = Math.min(ranked.length, most.targets); ; size = Math.floor(size * 0.8)) {
    const targets = sharedArray(Int32Array, size);
    targets.set(ranked.slice(0, size));
    const matrix = columnsOf(graph, targets);
    let pairs = 0;
    for (let row = 0; row < matrix.rowCount; row++) pairs += (matrix.start[row + 1] - matrix.start[row]) ** 2;
    if (pairs <= most.pairs) return { targets, matrix };
  }
}

function columnsOf(graph: Graph, targets: Int32Array): SparseMatrix {
  const { rows, nodeCount, edgeCount } = graph;
  const columnOf = new Int32Array(graph.targetCount).fill(NONE);
  targets.forEach((target, place) => (columnOf[target] = place));
  const start = new Int32Array(nodeCount + 1);
  const [column, value] = [new Int32Array(edgeCount), new Float64Array(edgeCount)];
  let [rowCount, size] = [0, 0];
  for (let row = 0; row < rows.count; row++) {
    if (!isLive(graph, row)) continue;
    for (let edge = rows.start[row]; edge < rows.start[row + 1]; edge++) {
      if (columnOf[rows.edgeTarget[edge]] !== NONE) column[size++] = columnOf[rows.edgeTarget[edge]];
    }
    value.fill(Math.sqrt(rows.factorWeight[row]), start[rowCount], size);
    start[++rowCount] = size;
  }
  return { rowCount, columnCount: targets.length, start, column, value };
}
