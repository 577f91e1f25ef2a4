import { sharedArray } from '../arrays/sharedArray.js';
import type { Lists } from '../graph/Observations.js';
import type { SparseMatrix } from './SparseMatrix.js';

/** One attribute of every row. */
export interface Feature {
  lists: Lists;
  valueCount: number;
  /** For a numeric attribute, what each value stands for. */
  numbers: readonly number[] | null;
}

/**
 * Rows in which every attribute has length 1, so that the cosine of two full rows is the mean of their attributes'
 * cosines. A text or list has a column per value. A number is an angle, from 0 at the least to 90° at the greatest, so
 * near values are alike whatever their unit.
 */
export function featureMatrix(features: readonly Feature[], rowCount: number): SparseMatrix {
  const size = features.reduce((sum, { lists, numbers }) => sum + lists.values.length * (numbers ? 2 : 1), 0);
  const start = sharedArray(Int32Array, rowCount + 1);
  const [column, value] = [sharedArray(Int32Array, size), sharedArray(Float64Array, size)];
  let [entry, columnCount] = [0, 0];
  const put = (at: number, amount: number): void => {
    column[entry] = at;
    value[entry++] = amount;
  };

  const writers = features.map(({ lists: { starts, values }, valueCount, numbers }) => {
    const offset = columnCount;
    columnCount += numbers ? 2 : valueCount;
    const least = values.reduce((low, code) => Math.min(low, numbers?.[code] ?? 0), Infinity);
    const greatest = values.reduce((high, code) => Math.max(high, numbers?.[code] ?? 0), -Infinity);
    return (row: number): void => {
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        if (!numbers) put(offset + values[at], 1 / Math.sqrt(starts[row + 1] - starts[row]));
        else {
          // Halved, as the range of two finite numbers may overflow.
          const share = (numbers[values[at]] / 2 - least / 2) / (greatest / 2 - least / 2 || 1);
          put(offset, Math.sin(((1 - share) * Math.PI) / 2));
          put(offset + 1, Math.sin((share * Math.PI) / 2));
        }
      }
    };
  });
  for (let row = 0; row < rowCount; start[++row] = entry) for (const write of writers) write(row);
  return { rowCount, columnCount, start, column, value };
}
