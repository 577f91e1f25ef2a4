import { setImmediate } from 'node:timers/promises';

const sliceLength = 10_000;

/** Visits each index below `count`, and lets other requests in between. Keys are strings, which no thread can share. */
export async function inSlices(count: number, visit: (index: number) => void): Promise<void> {
  for (let start = 0; start < count; start += sliceLength) {
    if (start > 0) await setImmediate();
    const end = Math.min(count, start + sliceLength);
    for (let index = start; index < end; index++) visit(index);
  }
}
