export const rowFormats = ['csv', 'jsonl'] as const;
export type RowFormat = (typeof rowFormats)[number];

export type Cell = string | number | boolean | readonly string[] | null;

/** Rows under named columns, in batches of any size. */
export interface RowSet {
  columns: readonly string[];
  batches: AsyncIterable<readonly (readonly Cell[])[]>;
}
