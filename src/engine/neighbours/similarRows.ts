import { denseRow } from './denseRow.js';
import { type Neighbour, nearestRows } from './nearestRows.js';
import type { SparseMatrix } from './SparseMatrix.js';

export interface RowSearch {
  row: number;
  k: number;
  hidden: ReadonlySet<number>;
  /** Each row's cluster, to search only the row's own. */
  clusters: Int32Array | null;
}

/** The k other rows nearest to one, and every row that ties with the last. Costs a pass over the entries. */
export function similarRows(matrix: SparseMatrix, { row, k, hidden, clusters }: RowSearch): Neighbour[] {
  return nearestRows(matrix, denseRow(matrix, row), {
    k,
    isCandidate: (other) => other !== row && !hidden.has(other) && clusters?.[other] === clusters?.[row],
  });
}
