/**
 * What learning sees of some queries: a row for each target that was chosen, and for a sample of those that could
 * have been. A feature is an array with a number per row.
 */
export interface Panel {
  /** Query q has the rows from `start[q]` up to `start[q + 1]`. */
  start: Int32Array;
  /** The logarithm of how many targets a row stands for. */
  offset: Float32Array;
  /** The weight of the events that chose the row's target, mostly 0. */
  chosen: Float32Array;
}

export type Feature = Float32Array;

/** The first queries of a panel. Features of the whole serve it as they are. */
export function headOf(panel: Panel, queries: number): Panel {
  return { ...panel, start: panel.start.subarray(0, queries + 1) };
}

export function rowCount({ start }: Panel): number {
  return start[start.length - 1];
}
