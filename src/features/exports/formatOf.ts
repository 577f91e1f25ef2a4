import type { RowFormat } from './RowFormat.js';
import type { RowDestination } from './writeRows.js';

export function formatOf({ format, output = '' }: RowDestination): RowFormat {
  return format ?? (/\.(jsonl?|ndjson)(\.gz)?$/i.test(output) ? 'jsonl' : 'csv');
}
