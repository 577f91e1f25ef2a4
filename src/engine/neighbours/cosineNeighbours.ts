import { sharedArray } from '../arrays/sharedArray.js';
import { topTargets } from '../ranking/topTargets.js';
import type { SparseMatrix } from './SparseMatrix.js';
import { transposeMatrix } from './transposeMatrix.js';
import { withUnitRows } from './withUnitRows.js';

/**
 * For every row, the k others with the greatest positive cosine to it, nearest first, as a square matrix in shared
 * memory. Of rows that tie, the earlier wins. Costs a step for each pair of entries in the same column.
 */
export function cosineNeighbours(matrix: SparseMatrix, k: number): SparseMatrix {
  const { rowCount } = matrix;
  const unit = withUnitRows(matrix);
  const byColumn = transposeMatrix(unit);
  const start = sharedArray(Int32Array, rowCount + 1);
  const column = sharedArray(Int32Array, rowCount * Math.min(k, rowCount));
  const value = sharedArray(Float64Array, column.length);

  const [dots, cosines] = [new Float64Array(rowCount), new Float64Array(rowCount)];
  const [met, metBy] = [new Int32Array(rowCount), new Int32Array(rowCount).fill(-1)];
  for (let row = 0; row < rowCount; row++) {
    let count = 0;
    for (let entry = unit.start[row]; entry < unit.start[row + 1]; entry++) {
      const [shared, own] = [unit.column[entry], unit.value[entry]];
      for (let at = byColumn.start[shared], end = byColumn.start[shared + 1]; at < end; at++) {
        const other = byColumn.column[at];
        if (metBy[other] !== row) metBy[(met[count++] = other)] = row;
        dots[other] += own * byColumn.value[at];
      }
    }
    for (let index = 0; index < count; index++) {
      cosines[index] = dots[met[index]];
      dots[met[index]] = 0;
    }
    const nearest = topTargets(cosines.subarray(0, count), k, {
      isEligible: (index) => met[index] !== row && cosines[index] > 0,
      compareKeys: (a, b) => met[a] - met[b],
    });
    nearest.forEach((index, place) => {
      column[start[row] + place] = met[index];
      value[start[row] + place] = cosines[index];
    });
    start[row + 1] = start[row] + nearest.length;
  }
  return { rowCount, columnCount: rowCount, start, column, value };
}
