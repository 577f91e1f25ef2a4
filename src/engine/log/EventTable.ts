/** The code of a domain that an event leaves empty. */
export const NONE = -1;

/** Events by column. The arrays may be longer than `count`, and what a table shows never changes. */
export interface EventTable {
  count: number;
  /** Per logged domain, each event's entity as a dense code. */
  codes: Int32Array[];
  /** Epoch milliseconds, or NaN. */
  times: Float64Array;
  weights: Float64Array;
  /** 0 for an event with no type. */
  typeIds: Int32Array;
  /** NaN for no rating. Null until some event has one. */
  ratings: Float64Array | null;
  /** 0, or which removal took the event. Those after `removals` have not happened, for this table. */
  removedBy: Int32Array;
  removals: number;
}

export function isRemoved({ removedBy, removals }: EventTable, event: number): boolean {
  return removals > 0 && removedBy[event] !== 0 && removedBy[event] <= removals;
}
