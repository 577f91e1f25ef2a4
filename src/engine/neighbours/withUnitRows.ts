import type { SparseMatrix } from './SparseMatrix.js';

/** A copy in which every row that is not all zeros has length 1. */
export function withUnitRows(matrix: SparseMatrix): SparseMatrix {
  const { rowCount, start } = matrix;
  const value = matrix.value.slice(0, start[rowCount]);
  for (let row = 0; row < rowCount; row++) {
    let squares = 0;
    for (let entry = start[row]; entry < start[row + 1]; entry++) squares += value[entry] ** 2;
    const length = Math.sqrt(squares) || 1;
    for (let entry = start[row]; entry < start[row + 1]; entry++) value[entry] /= length;
  }
  return { ...matrix, value };
}
