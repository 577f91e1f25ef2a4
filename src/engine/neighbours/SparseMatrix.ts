/** A matrix by rows. Row r has the entries from `start[r]` up to `start[r + 1]`, at most one per column. */
export interface SparseMatrix {
  rowCount: number;
  columnCount: number;
  start: Int32Array;
  column: Int32Array;
  value: Float64Array;
}
