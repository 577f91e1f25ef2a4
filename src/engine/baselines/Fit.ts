import type { SparseMatrix } from '../neighbours/SparseMatrix.js';

/** What to fit, with the one parameter that each method has. */
export interface FitSpec {
  method: 'ITEM_CF' | 'PURE_SVD' | 'EASE';
  parameter: number;
}

/** How much each of the covered targets speaks for each other. Its arrays are in shared memory. */
export type Fit = {
  /** The covered targets. The weights know them by their places here. */
  targets: Int32Array;
} & (
  | { method: 'ITEM_CF'; neighbours: SparseMatrix }
  /** One singular vector after another. */
  | { method: 'PURE_SVD'; vectors: Float64Array }
  /** Row-major. */
  | { method: 'EASE'; weights: Float32Array }
);
