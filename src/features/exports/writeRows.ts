import { formatOf } from './formatOf.js';
import { rowEncoder } from './rowEncoder.js';
import type { RowFormat, RowSet } from './RowFormat.js';
import { type Destination, writeText } from './writeText.js';

export interface RowDestination extends Destination {
  /** By default, JSON Lines for a path that ends in `.jsonl`, `.ndjson` or `.json`, and otherwise CSV. */
  format?: RowFormat;
}

/** Streams rows to a file or to standard output, and returns how many there were. */
export async function writeRows({ columns, batches }: RowSet, destination: RowDestination): Promise<number> {
  const { header, line } = rowEncoder(columns, formatOf(destination));
  let count = 0;
  async function* pieces(): AsyncGenerator<string> {
    yield header;
    for await (const rows of batches) {
      count += rows.length;
      yield rows.map(line).join('');
    }
  }
  await writeText(pieces(), destination);
  return count;
}
