import { encodeRows } from './encodeRows.js';
import type { RowFormat, RowSet } from './RowFormat.js';
import { type Destination, writeText } from './writeText.js';

export interface RowDestination extends Destination {
  /** By default, JSON Lines for a path that ends in `.jsonl`, `.ndjson` or `.json`, and otherwise CSV. */
  format?: RowFormat;
}

/** Streams rows to a file or to standard output, and returns how many there were. */
export async function writeRows({ columns, batches }: RowSet, destination: RowDestination): Promise<number> {
  const isJson = /\.(jsonl?|ndjson)(\.gz)?$/i.test(destination.output ?? '');
  let count = 0;
  async function* counted(): RowSet['batches'] {
    for await (const rows of batches) {
      count += rows.length;
      yield rows;
    }
  }
  const format = destination.format ?? (isJson ? 'jsonl' : 'csv');
  await writeText(encodeRows({ columns, batches: counted() }, format), destination);
  return count;
}
