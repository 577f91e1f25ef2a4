import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Source } from '../formats/Records.js';
import { refusal } from '../refusal.js';
import { foldName } from './foldName.js';
import type { InputFile } from './InputFile.js';
import { openOneTable } from './openOneTable.js';
import { linesPerFile } from './placeOf.js';
import type { Table } from './Table.js';

/**
 * The one way into files, for events and catalogues alike. They must have the same columns, in any order.
 * `expected` are names that the header is likely to hold.
 */
export async function openTable(
  files: InputFile[],
  options: Omit<Source, 'file'>,
  expected: string[] = [],
): Promise<Table> {
  const open = (file: InputFile): Promise<Table> => openOneTable({ ...options, file }, expected);
  if (files.length === 1) return open(files[0]);

  const tables: Table[] = [];
  for (const file of files)
    tables.push(await open(file).catch((error) => Promise.reject(inFile(file, error))));
  const orders = tables.map((table) => orderOf(table, tables[0]));
  return {
    ...tables[0],
    fileNames: files.map(({ name }) => name),
    async *rows(onProgress) {
      for (const [index, table] of tables.entries()) {
        const order = orders[index];
        try {
          for await (const rows of table.rows((share) => onProgress?.((index + share) / tables.length))) {
            yield rows.map(({ line, cells, fault }) => ({
              line: index * linesPerFile + line,
              cells: order && cells.length >= order.length ? reordered(cells, order) : cells,
              fault,
            }));
          }
        } catch (error) {
          throw inFile(files[index], error);
        }
      }
    },
  };
}

/** Where each of the first file's columns is in another. Null if it is in the same place. */
function orderOf(table: Table, first: Table): number[] | null {
  const [own, wanted] = [table, first].map(({ columns }) => columns.map(foldName));
  if (own.join('\0') === wanted.join('\0')) return null;
  const order = wanted.map((name) => own.indexOf(name));
  if (own.length === wanted.length && new Set([...order, -1]).size > own.length) return order;
  const [these, those] = [table, first].map(
    ({ fileNames, columns }) => `${fileNames[0]} has ${columns.join(', ')}`,
  );
  throw refusal(`Files that are imported together need the same columns, but ${these} and ${those}.`);
}

function reordered(cells: string[], order: number[]): string[] {
  return cells.map((cell, index) => (index < order.length ? cells[order[index]] : cell));
}

function inFile({ name }: InputFile, error: unknown): Error {
  if (!(error instanceof MeanderError)) return error as Error;
  return new MeanderError(error.code, `${name}: ${error.message}`, error.field);
}
