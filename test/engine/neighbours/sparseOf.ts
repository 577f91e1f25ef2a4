import type { SparseMatrix } from '../../../src/engine/neighbours/SparseMatrix.js';

export function sparseOf(rows: number[][]): SparseMatrix {
  const [start, column, value] = [[0], [] as number[], [] as number[]];
  for (const row of rows) {
    row.forEach((entry, index) => entry !== 0 && column.push(index) && value.push(entry));
    start.push(column.length);
  }
  return {
    rowCount: rows.length,
    columnCount: rows[0].length,
    start: Int32Array.from(start),
    column: Int32Array.from(column),
    value: Float64Array.from(value),
  };
}
