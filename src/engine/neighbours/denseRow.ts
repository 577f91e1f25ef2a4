import type { SparseMatrix } from './SparseMatrix.js';

/** All zeros for a row that the matrix does not have. */
export function denseRow({ columnCount, start, column, value }: SparseMatrix, row: number): Float64Array {
  const vector = new Float64Array(columnCount);
  for (let entry = start[row]; entry < start[row + 1]; entry++) vector[column[entry]] = value[entry];
  return vector;
}
