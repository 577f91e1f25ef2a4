import { csvLine } from './csvLine.js';
import type { Cell, RowFormat } from './RowFormat.js';

export interface RowEncoder {
  header: string;
  line: (cells: readonly Cell[]) => string;
}

export function rowEncoder(columns: readonly string[], format: RowFormat): RowEncoder {
  if (format === 'csv') return { header: csvLine(columns), line: csvLine };
  const names = columns.map((name) => `${JSON.stringify(name)}:`);
  return {
    header: '',
    line: (cells) => `{${cells.map((cell, index) => names[index] + JSON.stringify(cell)).join(',')}}\n`,
  };
}
