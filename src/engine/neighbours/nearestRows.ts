import { isTie, topTargets } from '../ranking/topTargets.js';
import type { SparseMatrix } from './SparseMatrix.js';

export interface Neighbour {
  row: number;
  /** The cosine, above 0. */
  similarity: number;
}

export interface NeighbourSearch {
  k: number;
  /** Which rows may be neighbours, such as the others in a cluster. */
  isCandidate: (row: number) => boolean;
  /** Breaks ties. Without it, every row that ties with the k-th is kept, so the order of the rows never matters. */
  compareRows?: (a: number, b: number) => number;
}

/** The rows with the greatest positive cosine to a dense vector, nearest first. Costs a pass over the entries. */
export function nearestRows(
  { rowCount, start, column, value }: SparseMatrix,
  vector: Float64Array,
  { k, isCandidate, compareRows }: NeighbourSearch,
): Neighbour[] {
  let vectorSquares = 0;
  for (let index = 0; index < vector.length; index++) vectorSquares += vector[index] ** 2;
  const cosines = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    let [dot, squares] = [0, 0];
    for (let entry = start[row], end = start[row + 1]; entry < end; entry++) {
      dot += value[entry] * vector[column[entry]];
      squares += value[entry] * value[entry];
    }
    if (dot > 0 && isCandidate(row)) cosines[row] = dot / Math.sqrt(squares * vectorSquares);
  }

  const rows = topTargets(cosines, k, {
    isEligible: (row) => cosines[row] > 0,
    compareKeys: compareRows ?? ((a, b) => a - b),
  });
  if (!compareRows && rows.length === k) {
    const last = rows[k - 1];
    for (let row = last + 1; row < rowCount; row++) if (isTie(cosines[row], cosines[last])) rows.push(row);
  }
  return rows.map((row) => ({ row, similarity: cosines[row] }));
}
