import { checkColumnCount } from '../formats/checkColumnCount.js';
import { openRecords } from '../formats/openRecords.js';
import type { Source } from '../formats/Records.js';
import { refusal } from '../refusal.js';
import { findHeader } from './findHeader.js';
import { isBlank } from './isBlank.js';
import { rejectColumns } from './rejectColumns.js';
import type { Row, Table } from './Table.js';

export async function openOneTable(source: Source, expected: string[]): Promise<Table> {
  const records = await openRecords(source);
  const found = records.columns
    ? { header: { line: 0, cells: records.columns }, titles: [] }
    : await findHeader(records.read(), expected);
  const isRejects = rejectColumns.every((name, index) => found.header.cells[index] === name);
  const { header, titles }: { header: Row; titles: Row[] } =
    source.columns && !records.columns && !isRejects
      ? { header: { line: 0, cells: source.columns }, titles: [] }
      : found;
  if (header.fault) throw refusal(`Line ${header.line}: ${header.fault}`);
  checkColumnCount(header.cells.length);
  const names = header.cells.map((name) => name.replace(/\s+/g, ' ').trim());
  if (names.some((name) => name.includes('\0'))) {
    const message = `The file is not ${source.encoding ?? 'utf-8'} text. Name its encoding with --encoding, such as utf-16le.`;
    throw refusal(message, 'encoding');
  }

  // Files that were joined end to end repeat their header.
  const lastFirst = [...names.entries()]
    .reverse()
    .map(([index, name]) => ({ index, name: name.toLowerCase() }));
  const isHeader = (cells: string[]): boolean =>
    names.length > 1 &&
    lastFirst.every(({ index, name }) => {
      const cell = cells[index]?.trim();
      return cell?.length === name.length && cell.toLowerCase() === name;
    });
  const isData = ({ line, cells }: Row): boolean =>
    line > header.line && !isBlank(cells) && (records.columns !== undefined || !isHeader(cells));
  return {
    columns: isRejects ? names.slice(rejectColumns.length) : names,
    layout: records.layout,
    fileNames: [source.file.name],
    titles: titles.map(({ cells }) => cells.join(' ').trim()),
    async *rows(onProgress) {
      for await (const batch of records.read(onProgress)) {
        const rows = batch.filter(isData);
        yield isRejects
          ? rows.map((row) => ({ ...row, cells: row.cells.slice(rejectColumns.length) }))
          : rows;
      }
    },
  };
}
