import type { EventTable } from '../log/EventTable.js';

/** Code c stands for the values from `starts[c]` up to `starts[c + 1]`. */
export interface Lists {
  starts: Int32Array;
  values: Int32Array;
}

/** One domain of some events. A derived domain keeps its source's codes, and maps them through `lists`. */
export interface Column<Codes = Int32Array> {
  codes: Codes;
  lists?: Lists;
}

/** Events as one graph reads them. */
export interface Observations<Codes = Int32Array> {
  events: EventTable;
  /** The target's comes first. Null for a domain that none of these events fill. */
  columns: (Column<Codes> | null)[];
  /** Multipliers by type id; 1 for any other. An event whose multiplier is 0 makes no edge. */
  typeWeights: ReadonlyMap<number, number>;
  /** An event's weight halves with each `halfLife` of its age at `present`, both in milliseconds. */
  decay: { present: number; halfLife: number } | null;
  /** Whether the values of a list share an event's weight, or each get all of it. */
  sharesWeight: boolean;
}

export interface FactorShape {
  /** Indexes into the observations' columns. With none, the factor has one node, which every event reaches. */
  columns: number[];
  /** The weights of a graph's factors sum to 1. */
  weight: number;
}
