/** A batch of checked rows, with dictionary codes in place of keys and types. */
export interface CodedRows {
  lines: Float64Array;
  ids: (string | null)[];
  /** For each row, its `slots` and then a code per domain. */
  values: Float64Array;
}

export const slots = { time: 0, weight: 1, rating: 2, type: 3, firstDomain: 4 } as const;

/** Stands for an empty cell. NaN would not do, since its bits vary and rows are digested. */
export const empty = -Infinity;
