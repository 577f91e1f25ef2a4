import type { SparseMatrix } from './SparseMatrix.js';

/** Costs two passes over the entries. The columns of each new row ascend. */
export function transposeMatrix(matrix: SparseMatrix): SparseMatrix {
  const { rowCount, columnCount } = matrix;
  const size = matrix.start[rowCount];
  const start = new Int32Array(columnCount + 1);
  for (let entry = 0; entry < size; entry++) start[matrix.column[entry] + 1]++;
  for (let index = 0; index < columnCount; index++) start[index + 1] += start[index];

  const [next, column, value] = [start.slice(), new Int32Array(size), new Float64Array(size)];
  for (let row = 0; row < rowCount; row++) {
    for (let entry = matrix.start[row]; entry < matrix.start[row + 1]; entry++) {
      const at = next[matrix.column[entry]]++;
      column[at] = row;
      value[at] = matrix.value[entry];
    }
  }
  return { rowCount: columnCount, columnCount: rowCount, start, column, value };
}
