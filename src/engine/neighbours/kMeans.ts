import { sharedArray } from '../arrays/sharedArray.js';
import { NONE } from '../log/EventTable.js';
import { denseRow } from './denseRow.js';
import type { SparseMatrix } from './SparseMatrix.js';
import { withUnitRows } from './withUnitRows.js';

const ROUNDS = 20;
/** A centre must be nearer by more than rounding to win a row from an earlier one. */
const MARGIN = 1e-9;

/**
 * Each row's cluster by k-means on cosines, started by k-means++; NONE for an empty row. `order` lists the rows, and
 * with `random` it alone decides the start. Costs k steps per entry and round.
 */
export function kMeans(
  matrix: SparseMatrix,
  k: number,
  order: readonly number[],
  random: () => number,
): Int32Array {
  const unit = withUnitRows(matrix);
  const { start, column, value } = unit;
  const rows = order.filter((row) => value.subarray(start[row], start[row + 1]).some((each) => each !== 0));
  const clusters = sharedArray(Int32Array, unit.rowCount).fill(NONE);
  const nearness = new Float64Array(unit.rowCount);

  const offer = (centre: Float64Array, cluster: number): void => {
    const length = Math.sqrt(centre.reduce((sum, each) => sum + each * each, 0));
    for (const row of length > 0 ? rows : []) {
      let dot = 0;
      for (let entry = start[row], end = start[row + 1]; entry < end; entry++)
        dot += value[entry] * centre[column[entry]];
      if (dot / length > nearness[row] + MARGIN) [nearness[row], clusters[row]] = [dot / length, cluster];
    }
  };

  nearness.fill(-2);
  for (let cluster = 0; cluster < k; cluster++) {
    // Between unit vectors, the squared distance is 2 (1 − cosine).
    const distances = rows.map((row) => (nearness[row] > 1 - MARGIN ? 0 : 1 - nearness[row]));
    let left = random() * distances.reduce((sum, each) => sum + each, 0);
    const chosen = distances.findIndex((distance) => (left -= distance) < 0);
    if (chosen < 0) break;
    offer(denseRow(unit, rows[chosen]), cluster);
  }

  const centre = new Float64Array(unit.columnCount);
  for (let round = 0; round < ROUNDS; round++) {
    const before = clusters.slice();
    nearness.fill(-2);
    for (let cluster = 0; cluster < k; cluster++) {
      centre.fill(0);
      for (const row of rows) {
        if (before[row] !== cluster) continue;
        for (let entry = start[row]; entry < start[row + 1]; entry++) centre[column[entry]] += value[entry];
      }
      offer(centre, cluster);
    }
    if (rows.every((row) => clusters[row] === before[row])) break;
  }
  return clusters;
}
