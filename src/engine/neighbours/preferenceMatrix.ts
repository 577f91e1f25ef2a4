import { sharedArray } from '../arrays/sharedArray.js';
import { type EventTable, isRemoved, NONE } from '../log/EventTable.js';
import type { SparseMatrix } from './SparseMatrix.js';

export type Basis = 'RATINGS' | 'COUNTS';

export interface PreferenceSource {
  table: EventTable;
  /** Each event's row and column, and how many there are of each. */
  rows: { codes: Int32Array; count: number };
  columns: { codes: Int32Array; count: number };
  /** Multipliers by type id, where 0 is no type. A type that is missing does not count. */
  typeWeights: ReadonlyMap<number, number>;
  /** Null takes ratings if at least half of the events that count have one. */
  basis: Basis | null;
  /** Leaves out the events from this time on. */
  before: number;
}

/**
 * Each pair's latest rating (the highest of those given at once), or its summed weight. The matrix is in shared
 * memory. Costs three passes over the events.
 */
export function preferenceMatrix(source: PreferenceSource): { matrix: SparseMatrix; basis: Basis } {
  const { table, rows, columns, typeWeights, before } = source;
  const { ratings, times, weights, typeIds } = table;
  const isRated = (event: number): boolean => ratings !== null && !Number.isNaN(ratings[event]);

  const [latest, previous] = [new Int32Array(rows.count).fill(NONE), new Int32Array(table.count)];
  let [counted, rated] = [0, 0];
  for (let event = 0; event < table.count; event++) {
    const row = rows.codes[event];
    if (row === NONE || columns.codes[event] === NONE || isRemoved(table, event)) continue;
    if (times[event] >= before || !typeWeights.get(typeIds[event])) continue;
    previous[event] = latest[row];
    latest[row] = event;
    counted++;
    if (isRated(event)) rated++;
  }
  const basis = source.basis ?? (rated > 0 && 2 * rated >= counted ? 'RATINGS' : 'COUNTS');

  const start = sharedArray(Int32Array, rows.count + 1);
  const [column, value] = [sharedArray(Int32Array, counted), sharedArray(Float64Array, counted)];
  const [entryOf, ratedAt] = [new Int32Array(columns.count).fill(NONE), new Float64Array(columns.count)];
  for (let row = 0, size = 0; row < rows.count; start[++row] = size) {
    for (let event = latest[row]; event !== NONE; event = previous[event]) {
      if (basis === 'RATINGS' && !isRated(event)) continue;
      const code = columns.codes[event];
      const isNew = entryOf[code] < start[row];
      if (isNew) column[(entryOf[code] = size++)] = code;
      const entry = entryOf[code];
      if (basis === 'COUNTS') value[entry] += weights[event] * typeWeights.get(typeIds[event])!;
      else {
        const time = Number.isNaN(times[event]) ? -Infinity : times[event];
        if (isNew || time > ratedAt[code] || (time === ratedAt[code] && ratings![event] > value[entry]))
          [value[entry], ratedAt[code]] = [ratings![event], time];
      }
    }
  }
  return { matrix: { rowCount: rows.count, columnCount: columns.count, start, column, value }, basis };
}
