import { refusal } from '../refusal.js';
import { commonest } from './commonest.js';
import { foldName } from './foldName.js';
import { isBlank } from './isBlank.js';
import type { Row } from './Table.js';

const rowsLookedAt = 50;

/**
 * The header is the first row that is no title. A title is narrower than the table and holds none of the `expected`
 * names. Since a header that lacks a name is narrower too, a title must also be short, or stand apart, or come before
 * a row that holds such a name.
 */
export async function findHeader(
  batches: AsyncIterable<Row[]>,
  expected: string[],
): Promise<{ header: Row; titles: Row[] }> {
  const rows: Row[] = [];
  for await (const batch of batches) {
    rows.push(...batch.filter(({ cells }) => !isBlank(cells)).slice(0, rowsLookedAt - rows.length));
    if (rows.length === rowsLookedAt) break;
  }
  if (rows.length === 0) throw refusal('The file is empty.');

  const names = new Set(expected.map(foldName));
  const isNamed = ({ cells }: Row): boolean => cells.some((cell) => names.has(foldName(cell)));
  const widthOf = ({ cells }: Row): number => cells.filter((cell) => cell.trim() !== '').length;
  const usualLength = commonest(rows.map(({ cells }) => cells.length));
  const width = Math.max(...rows.filter(({ cells }) => cells.length === usualLength).map(widthOf));
  const firstWide = rows.findIndex((row) => widthOf(row) >= width);
  const isTitle = (row: Row, index: number): boolean =>
    index < firstWide &&
    !isNamed(row) &&
    (2 * widthOf(row) <= width || rows[index + 1].line > row.line + 1 || isNamed(rows[firstWide]));
  const place = rows.findIndex((row, index) => !isTitle(row, index));
  return { header: rows[place], titles: rows.slice(0, place) };
}
