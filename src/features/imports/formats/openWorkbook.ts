import { buffer } from 'node:stream/consumers';
import readXlsxFile from 'read-excel-file/node';
import { limits } from '../../../platform/limits.js';
import { checkUnpackedSize } from '../reading/checkUnpackedSize.js';
import { foldName } from '../reading/foldName.js';
import type { InputFile } from '../reading/InputFile.js';
import { readStored } from '../reading/readStored.js';
import type { Row } from '../reading/Table.js';
import { refusal } from '../refusal.js';
import { inBatches } from './inBatches.js';
import { measureWorkbook } from './measureWorkbook.js';
import type { Records, Source } from './Records.js';
import { wallClockText } from './wallClockText.js';
import { whenDamaged } from './whenDamaged.js';

type Sheets = { sheet: string; data: unknown[][] }[];

/** Parsing is slow, and a file is opened again for each remembered way to read it. */
const parsed = new WeakMap<InputFile, Promise<Sheets>>();

/** One sheet of an .xlsx workbook. A row's line is its number in the sheet. */
export async function openWorkbook({ file, sheet: wanted, signal }: Source): Promise<Records> {
  if (!parsed.has(file)) parsed.set(file, parse(file, signal).catch(whenDamaged('The workbook', signal)));
  const all = await parsed.get(file)!;
  const sheets = all.map(({ sheet }) => sheet);
  const found =
    wanted === undefined
      ? (all.find(({ data }) => data.length > 0) ?? all[0])
      : all.find(({ sheet }) => foldName(sheet) === foldName(wanted));
  if (!found)
    throw refusal(`--sheet: there is no sheet "${wanted}". Choose from: ${sheets.join(', ')}.`, 'sheet');
  const { sheet, data } = found;
  const rowAt = (index: number): Row => ({ line: index + 1, cells: data[index].map(textOf) });
  return {
    layout: { format: 'excel', sheet, sheets },
    async *read(onProgress) {
      for await (const rows of inBatches(data.length, rowAt, signal)) {
        yield rows;
        onProgress?.(rows.at(-1)!.line / data.length);
      }
    },
  };
}

async function parse(file: InputFile, signal?: AbortSignal): Promise<Sheets> {
  checkUnpackedSize(file.size, file.size, limits.unpackedInMemory);
  const bytes = await buffer(readStored(file));
  const errors = await measureWorkbook(bytes, signal);
  // A whole number keeps its digits, however many. Others lose the binary noise of 2.5499999999999998.
  const sheets: Sheets = await readXlsxFile(bytes, {
    trim: false,
    parseNumber: (text) => (/^-?\d+$/.test(text) ? text : Number(text)),
  });
  for (const [index, { data }] of sheets.entries()) {
    for (const [row, column] of errors.get(`xl/worksheets/sheet${index + 1}.xml`) ?? []) {
      if (data[row - 1]?.[column - 1] === null) data[row - 1][column - 1] = '#ERROR!';
    }
  }
  return sheets;
}

function textOf(value: unknown): string {
  if (!(value instanceof Date)) return String((value as string | number | boolean | null) ?? '');
  // A time is stored as a fraction of a day, which misses a whole second by a little.
  const second = Math.round(value.getTime() / 1000) * 1000;
  return wallClockText(Math.abs(second - value.getTime()) <= 2 ? second : value.getTime());
}
