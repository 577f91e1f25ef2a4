import { formulaGuard } from './formulaGuard.js';
import type { Cell } from './RowFormat.js';

/** Some spreadsheets split at semicolons or tabs, which would let a formula start in the middle of a cell. */
const needsQuotes = /[",;\t\r\n]|^\s|\s$/;

/** One row of CSV with its line end. A list is written as JSON. */
export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}

function csvCell(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  const text = typeof cell === 'string' ? formulaGuard.add(cell) : JSON.stringify(cell);
  return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
