import { TextDecoder } from 'node:util';
import type { Reading, SavedReading } from './Reading.js';
import { findColumns } from './reading/findColumns.js';
import { rememberedOptions } from './rememberedOptions.js';

/** Columns are remembered by name where they have one, so that their order may change. */
export function toSavedReading(
  { table, options, usual }: Reading<object>,
  settled: SavedReading['usual'],
): SavedReading {
  const columns = table.columns.map((name, index) => ({ name, index }));
  const nameOf = (given: string): string => {
    const name = findColumns(columns, given)[0]?.name;
    return name && findColumns(columns, name).length === 1 ? name : given;
  };
  const { ofFile, ofColumns, others } = rememberedOptions;
  const all = options as Partial<SavedReading['options']>;
  const saved: SavedReading['options'] = {};
  for (const name of [...ofFile, ...others]) if (all[name] !== undefined) saved[name] = all[name];
  if (!isUnicode(saved.encoding as string | undefined)) delete saved.encoding;
  for (const name of ofColumns) {
    const value = all[name];
    if (value !== undefined) saved[name] = Array.isArray(value) ? value.map(nameOf) : nameOf(value);
  }
  return {
    header: table.columns,
    options: saved,
    usual: { timeFormat: settled.timeFormat ?? usual.timeFormat, decimal: settled.decimal ?? usual.decimal },
  };
}

/** Any other encoding would read a later UTF-8 file without complaint, under the same header, and garble its keys. */
function isUnicode(encoding: string | undefined): boolean {
  try {
    return new TextDecoder(encoding).encoding.startsWith('utf-');
  } catch {
    // A workbook or a Parquet file is read whatever the option says.
    return false;
  }
}
