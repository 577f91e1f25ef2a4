import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Table } from '../reading/Table.js';
import { type TimeFormat, type TimeFormatName, timeFormats } from './timeFormats.js';

const names = Object.keys(timeFormats) as TimeFormatName[];

/**
 * Chooses one format for a whole column, reading only as far as the first cell that fits just one.
 * Null when no cell fits any.
 */
export async function settleTimeFormat(table: Table, column: number): Promise<TimeFormatName | null> {
  let candidates = names;
  let doubt: string | undefined;
  for await (const rows of table.rows()) {
    for (const { line, cells } of rows) {
      const text = cells[column]?.trim();
      if (!text) continue;
      const fitting = candidates.filter((name) => !Number.isNaN(readingOf(name, text)));
      if (fitting.length === 1) return fitting[0];
      if (fitting.length === 0) continue;
      candidates = fitting;
      if (!doubt && new Set(fitting.map((name) => readingOf(name, text))).size > 1) {
        doubt = `Line ${line}, column "${table.columns[column]}": "${text}"`;
      }
    }
  }
  if (!doubt) return candidates === names ? null : candidates[0];
  const options = candidates.map((name) => `--time-format ${name}`).join(' or ');
  const message = `${doubt} can be read in two ways, and no other row settles it. Pass ${options}.`;
  throw new MeanderError('BAD_USER_INPUT', message);
}

function readingOf(name: TimeFormatName, text: string): number {
  const format: TimeFormat = timeFormats[name];
  return format.shape?.test(text) === false ? NaN : format.read(text, (wallClock) => wallClock);
}
