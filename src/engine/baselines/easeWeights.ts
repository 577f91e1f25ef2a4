import { invertPositiveDefinite } from '../arrays/invertPositiveDefinite.js';
import { sharedArray } from '../arrays/sharedArray.js';
import type { SparseMatrix } from '../neighbours/SparseMatrix.js';
import { transposeMatrix } from '../neighbours/transposeMatrix.js';

/**
 * EASE (Steck, 2019): the ridge regression of each column on the others. With P = (XᵀX + λI)⁻¹, the weight from s to t
 * is −Pₛₜ / Pₜₜ, and 0 from a column to itself. Costs the cube of the columns.
 */
export function easeWeights(matrix: SparseMatrix, regularisation: number): Float32Array {
  const { columnCount: size, start, column, value } = matrix;
  const byColumn = transposeMatrix(matrix);
  const gram = new Float64Array(size * size);
  // A row of XᵀX at a time, which stays in the cache.
  for (let from = 0; from < size; from++) {
    const sums = gram.subarray(from * size, (from + 1) * size);
    for (let at = byColumn.start[from]; at < byColumn.start[from + 1]; at++) {
      const [row, own] = [byColumn.column[at], byColumn.value[at]];
      for (let entry = start[row], end = start[row + 1]; entry < end; entry++)
        sums[column[entry]] += own * value[entry];
    }
    sums[from] += regularisation;
  }
  invertPositiveDefinite(gram, size);

  const diagonal = new Float64Array(size).map((_, index) => gram[index * size + index]);
  const weights = sharedArray(Float32Array, size * size);
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++)
      if (to !== from) weights[from * size + to] = -gram[from * size + to] / diagonal[to];
  }
  return weights;
}
