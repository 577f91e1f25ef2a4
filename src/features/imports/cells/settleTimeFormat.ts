import type { Column } from '../reading/Columns.js';
import { describePlace } from '../reading/describePlace.js';
import { placeOf } from '../reading/placeOf.js';
import type { Table } from '../reading/Table.js';
import { refusal } from '../refusal.js';
import { type TimeFormat, type TimeFormatName, timeFormats } from './timeFormats.js';

const names = Object.keys(timeFormats) as TimeFormatName[];

/**
 * Chooses one format for a whole column: the one that fits the most cells, reading only until one leads. `usual` is
 * the format of earlier files, which decides where this one does not. Null when no cell fits any.
 */
export async function settleTimeFormat(
  table: Table,
  column: Column,
  usual?: TimeFormatName,
): Promise<TimeFormatName | null> {
  let leaders = names;
  let doubt: string | undefined;
  for await (const rows of table.rows()) {
    const fits = new Map(leaders.map((name) => [name, 0]));
    let last = '';
    for (const { line, cells } of rows) {
      const text = cells[column.index]?.trim();
      if (!text || text === last) continue;
      last = text;
      const readings = new Set<number>();
      for (const name of leaders) {
        const reading = readingOf(name, text);
        if (Number.isNaN(reading)) continue;
        fits.set(name, fits.get(name)! + 1);
        readings.add(reading);
      }
      if (readings.size > 1) {
        doubt ??= `${describePlace(placeOf(line, table.fileNames))}, column "${column.name}": "${text}"`;
      }
    }
    const most = Math.max(...fits.values());
    if (most > 0) leaders = leaders.filter((name) => fits.get(name) === most);
    if (leaders.length === 1) return leaders[0];
  }
  if (usual && leaders.includes(usual)) return usual;
  if (leaders === names) return null;
  if (!doubt) return leaders[0];
  const options = leaders.map((name) => `--time-format ${name}`).join(' or ');
  throw refusal(`${doubt} is ambiguous, and no other row settles it. Pass ${options}.`, 'timeFormat');
}

function readingOf(name: TimeFormatName, text: string): number {
  const format: TimeFormat = timeFormats[name];
  return format.shape?.test(text) === false ? NaN : format.read(text, (wallClock) => wallClock);
}
