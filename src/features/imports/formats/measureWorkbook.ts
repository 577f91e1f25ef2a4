import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkUnpackedSize } from '../reading/checkUnpackedSize.js';
import { refusal } from '../refusal.js';

const filledCell = /<(?:\w+:)?c\b[^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;

/**
 * Refuses a workbook that would not fit in memory, before it is parsed. The parser unpacks all of it, and fills the
 * rectangle up to the farthest cell. yauzl stops at a part that is larger than it claims.
 * Returns the row and column of each part's error cells, which the parser would take for empty ones.
 */
export async function measureWorkbook(
  bytes: Buffer,
  signal?: AbortSignal,
): Promise<Map<string, [row: number, column: number][]>> {
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {});
  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.push(entry));
    zip.on('end', resolve).on('error', reject);
  });
  if (!entries.some(({ fileName }) => fileName.endsWith('workbook.xml'))) {
    throw refusal('This is a zip archive, and no .xlsx workbook. Unpack it, or save it as .xlsx or CSV.');
  }
  const unpacked = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  checkUnpackedSize(unpacked, bytes.length, limits.unpackedInMemory);

  const errors = new Map<string, [number, number][]>();
  for (const entry of entries) {
    errors.set(entry.fileName, []);
    const part = await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry);
    let [rows, columns, rest] = [0, 0, ''];
    for await (const piece of part) {
      signal?.throwIfAborted();
      const text = rest + piece.toString('latin1');
      for (const [tag, letters, row] of text.matchAll(filledCell)) {
        if (tag.includes(' t="e"')) errors.get(entry.fileName)!.push([Number(row), columnNumber(letters)]);
        rows = Math.max(rows, Number(row));
        columns = Math.max(columns, columnNumber(letters));
      }
      rest = text.slice(-200);
    }
    if (rows * columns > limits.cellsInMemory) {
      const [most, height] = [limits.cellsInMemory, rows].map((count) => count.toLocaleString('en'));
      const message = `A sheet spans at most ${most} cells, and one spans ${height} rows by ${columns} columns. Save it as CSV.`;
      throw new MeanderError('LIMIT_EXCEEDED', message);
    }
  }
  return errors;
}

function columnNumber(letters: string): number {
  let number = 0;
  for (let index = 0; index < letters.length; index++) number = number * 26 + letters.charCodeAt(index) - 64;
  return number;
}
