import type { Column } from '../graph/Observations.js';
import { type EventTable, NONE } from '../log/EventTable.js';
import type { ToLocal } from '../log/timeCodes.js';
import { type TimePartName, timeParts } from '../log/timeParts.js';

/** A time domain is only named, so that it is worked out for the events that are read. */
export type LazyColumn = Column<Int32Array | TimePartName>;

export interface ColumnReader {
  has(event: number, code: number): boolean;
  /** Visits each of an event's values with its share of the event. */
  forEach(event: number, visit: (code: number, share: number, event: number) => void): void;
}

export function columnReader({ times }: EventTable, column: LazyColumn, toLocal: ToLocal): ColumnReader {
  const { codes, lists } = column;
  const rootOf =
    typeof codes === 'string'
      ? (event: number): number => timeParts[codes].indexOf(new Date(toLocal(times[event])))
      : (event: number): number => codes[event];
  return {
    has(event, code) {
      const root = rootOf(event);
      if (!lists || root === NONE) return root === code;
      for (let at = lists.starts[root]; at < lists.starts[root + 1]; at++)
        if (lists.values[at] === code) return true;
      return false;
    },
    forEach(event, visit) {
      const root = rootOf(event);
      if (root === NONE) return;
      if (!lists) return visit(root, 1, event);
      const [start, end] = [lists.starts[root], lists.starts[root + 1]];
      for (let at = start; at < end; at++) visit(lists.values[at], 1 / (end - start), event);
    },
  };
}
