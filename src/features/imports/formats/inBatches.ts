import { setImmediate } from 'node:timers/promises';
import type { Row } from '../reading/Table.js';
import { checkRowLength } from './checkRowLength.js';

const batchSize = 2000;

/** Hands out rows that are in memory, with pauses in which an abort can arrive. */
export async function* inBatches(
  count: number,
  rowAt: (index: number) => Row,
  signal?: AbortSignal,
): AsyncGenerator<Row[]> {
  for (let start = 0; start < count; start += batchSize) {
    await setImmediate();
    signal?.throwIfAborted();
    const rows = Array.from({ length: Math.min(batchSize, count - start) }, (_, index) =>
      rowAt(start + index),
    );
    rows.forEach(checkRowLength);
    yield rows;
  }
}
