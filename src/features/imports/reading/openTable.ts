import { access, constants, stat } from 'node:fs/promises';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { isBlank } from './isBlank.js';
import { readDelimited } from './readDelimited.js';
import type { Format, ReadOptions, Row, Source, Table } from './Table.js';

/** The one way into a file, for events and catalogues alike. */
export async function openTable(path: string, options: ReadOptions, signal?: AbortSignal): Promise<Table> {
  const source: Source = { path, size: await sizeOf(path), encoding: options.encoding ?? 'utf-8', signal };
  const format = formatOf(path);
  const header = options.columns ? { line: 0, cells: options.columns } : await firstRow(format(source));
  const columns = header.cells.map((name) => name.trim());
  if (columns.some((name) => name.includes('\0'))) {
    const message = `The file is not ${source.encoding} text. Name its encoding with --encoding, such as utf-16le.`;
    throw new MeanderError('BAD_USER_INPUT', message);
  }
  // Files that were joined end to end repeat their header.
  const isHeader = (cells: string[]): boolean =>
    columns.length > 1 && columns.every((name, index) => cells[index]?.trim() === name);
  return {
    columns,
    async *rows(onProgress) {
      for await (const rows of format({ ...source, onProgress })) {
        yield rows.filter(({ line, cells }) => line > header.line && !isBlank(cells) && !isHeader(cells));
      }
    },
  };
}

function formatOf(path: string): Format {
  const unread = /\.(xlsx?|ods|parquet|json|jsonl|ndjson|zip)(\.gz)?$/i.exec(path);
  if (!unread) return readDelimited;
  throw new MeanderError('BAD_USER_INPUT', `Meander cannot read .${unread[1]} files. Save it as CSV or TSV.`);
}

async function sizeOf(path: string): Promise<number> {
  try {
    await access(path, constants.R_OK);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code !== 'EACCES';
    throw new MeanderError('NOT_FOUND', missing ? `There is no file ${path}.` : `You may not read ${path}.`);
  }
  const file = await stat(path);
  if (file.isFile()) return file.size;
  throw new MeanderError('BAD_USER_INPUT', `${path} is a folder or a pipe. Give the path of a saved file.`);
}

async function firstRow(batches: AsyncIterable<Row[]>): Promise<Row> {
  for await (const rows of batches) {
    const row = rows.find(({ cells }) => !isBlank(cells));
    if (row) return row;
  }
  throw new MeanderError('BAD_USER_INPUT', 'The file is empty.');
}
