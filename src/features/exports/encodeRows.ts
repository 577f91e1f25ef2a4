import { csvLine } from './csvLine.js';
import type { Cell, RowFormat, RowSet } from './RowFormat.js';

/** The text of a file, a piece for each batch. */
export async function* encodeRows({ columns, batches }: RowSet, format: RowFormat): AsyncGenerator<string> {
  const names = columns.map((name) => `${JSON.stringify(name)}:`);
  const jsonLine = (cells: readonly Cell[]): string =>
    `{${cells.map((cell, index) => names[index] + JSON.stringify(cell)).join(',')}}\n`;
  if (format === 'csv') yield csvLine(columns);
  for await (const rows of batches) yield rows.map(format === 'csv' ? csvLine : jsonLine).join('');
}
