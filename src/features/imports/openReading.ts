import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Source } from './formats/Records.js';
import type { ImportOptions } from './ImportOptions.js';
import type { Reading, SavedReading } from './Reading.js';
import { foldName } from './reading/foldName.js';
import type { InputFile } from './reading/InputFile.js';
import { openTable } from './reading/openTable.js';
import type { Table } from './reading/Table.js';
import { recallOptions } from './recallOptions.js';
import { rememberedOptions } from './rememberedOptions.js';

export interface Memory extends Pick<Source, 'signal' | 'rowLimit'> {
  /** The latest first. */
  readings: SavedReading[];
  /** The names of columns that the dataset has a use for, whatever it remembers. */
  knownNames: string[];
}

/** Opens files by the options given, and by the remembered reading whose header is most like theirs. */
export async function openReading<Options extends ImportOptions>(
  files: InputFile[],
  withGaps: Options,
  { readings, knownNames, ...source }: Memory,
): Promise<Reading<Options>> {
  const given = Object.fromEntries(Object.entries(withGaps).filter(([, value]) => value != null)) as Options;
  const saved = given.fresh ? [] : readings;
  const expected = [
    ...knownNames,
    ...rememberedOptions.ofColumns.flatMap((name) => (given as Record<string, unknown>)[name] ?? []),
    ...saved.flatMap(({ header }) => header),
  ] as string[];

  const tables = new Map<string, Promise<Table>>();
  const open = (options: object): Promise<Table> => {
    const all = { ...options, ...given } as Record<string, unknown>;
    const ofFile = Object.fromEntries(rememberedOptions.ofFile.map((name) => [name, all[name]]));
    const key = JSON.stringify(ofFile);
    if (!tables.has(key)) tables.set(key, openTable(files, { ...ofFile, ...source }, expected));
    return tables.get(key)!;
  };

  let best: { table: Table; reading: SavedReading; likeness: number } | undefined;
  for (const reading of saved) {
    const table = await open(reading.options).catch(unlessRefused);
    // Remembered names fit any file, so they are for those that show no header of their own.
    if (!table || (reading.options.columns && !given.columns && !(await fitsNames(table, open, expected))))
      continue;
    const likeness = likenessOf(table.columns, reading.header);
    if (likeness > (best?.likeness ?? 0)) best = { table, reading, likeness };
    if (likeness === 1) break;
  }
  if (best) return recallOptions(best.table, given, best.reading, knownNames);
  const unrelated = saved[0] && { header: saved[0].header, options: {}, usual: {} };
  return recallOptions(await open({}), given, unrelated, knownNames);
}

async function fitsNames(
  table: Table,
  open: (options: object) => Promise<Table>,
  expected: string[],
): Promise<boolean> {
  const own = await open({}).catch(unlessRefused);
  if (!own) return true;
  const names = new Set(expected.map(foldName));
  const isHeader = own.columns.filter((name) => names.has(foldName(name))).length > 1;
  return !isHeader && own.columns.length === table.columns.length;
}

/** From 0, for no name in common, to 1. */
function likenessOf(header: string[], other: string[]): number {
  const [own, theirs] = [header, other].map((names) => new Set(names.filter(Boolean).map(foldName)));
  return [...own].filter((name) => theirs.has(name)).length / new Set([...own, ...theirs]).size;
}

function unlessRefused(error: unknown): null {
  if (error instanceof MeanderError && error.code === 'BAD_USER_INPUT') return null;
  throw error;
}
