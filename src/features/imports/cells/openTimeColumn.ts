import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Column } from '../reading/Columns.js';
import type { Table } from '../reading/Table.js';
import { instantIn } from './instantIn.js';
import { settleTimeFormat } from './settleTimeFormat.js';
import { type TimeFormat, type TimeFormatName, timeFormats } from './timeFormats.js';

export interface TimeColumn {
  /** Null when the column holds no time. */
  format: TimeFormatName | null;
  /** Epoch milliseconds. Throws for a cell in another format. */
  read(text: string): number;
  /** NaN for such a cell. */
  tryRead(text: string): number;
}

export async function openTimeColumn(
  table: Table,
  column: Column,
  zone: string,
  { given, usual }: { given?: TimeFormatName; usual?: TimeFormatName },
): Promise<TimeColumn> {
  const name = given ?? (await settleTimeFormat(table, column, usual));
  const format: TimeFormat | null = name && timeFormats[name];
  const shape = given ? undefined : format?.shape;
  const inZone = instantIn(zone);
  const choices = Object.entries(timeFormats).map(([choice, { example }]) => `${choice} (${example})`);
  const refusal = new MeanderError(
    'BAD_USER_INPUT',
    format
      ? `This is no time in the column's format, ${name} (${format.example}).`
      : `This time has no format that Meander recognises. --time-format takes ${choices.join(', ')}.`,
  );
  let lastText: string | undefined;
  let lastTime = NaN;
  function tryRead(text: string): number {
    if (text !== lastText) {
      lastText = text;
      lastTime = !format || shape?.test(text) === false ? NaN : format.read(text, inZone);
    }
    return lastTime;
  }
  return {
    format: name,
    tryRead,
    read(text) {
      const time = tryRead(text);
      if (Number.isNaN(time)) throw refusal;
      return time;
    },
  };
}
