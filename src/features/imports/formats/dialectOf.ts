import Papa from 'papaparse';
import { commonest } from '../reading/commonest.js';
import { isBlank } from '../reading/isBlank.js';
import { refusal } from '../refusal.js';

export interface Dialect {
  delimiter: string;
  /** With `\n`, rows may also end in `\r\n`. */
  newline: '\n' | '\r';
  /** The first line ends in `\r\n`, so the line breaks in cells may have been rewritten too. */
  crlf: boolean;
  /** A space at the start of a cell belongs to the delimiter before it. */
  padded: boolean;
}

/** Of two that split a file equally well, the earlier wins. */
const delimiters = ['\t', ', ', ',', '; ', ';', '::', ' | ', '|'];

/**
 * Tells how a file is laid out from its start. The delimiter is the one that splits the most rows into the same number
 * of cells, the header among them. Papa's own guess looks at averages, and so takes the commas in titles for delimiters.
 */
export function dialectOf(sample: string, given?: string): Dialect {
  const newline = sample.includes('\r') && !sample.trimEnd().includes('\n') ? '\r' : '\n';
  const candidates = given === undefined ? delimiters : [checked(given)];
  let best = {
    delimiter: given === undefined ? ',' : candidates[0],
    matches: 0,
    width: 1,
    rows: [] as string[][],
  };
  for (const delimiter of candidates) {
    // Some programs leave the space out before a quote.
    if (delimiter.endsWith(' ') && sample.includes(`${delimiter.trim()}"`)) continue;
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline, preview: 100 });
    const filled = data.filter((cells) => !isBlank(cells));
    const widths = filled.map(({ length }) => length);
    // Only titles come before the first row that has a delimiter, and a single column has none.
    const width = widths[0] > 1 ? commonest(widths.filter((count) => count > 1)) : commonest(widths);
    const rows = filled.filter((cells) => cells.length === width);
    const matches = rows.length;
    if (width > 1 && (matches > best.matches || (matches === best.matches && width > best.width))) {
      best = { delimiter, matches, width, rows };
    }
  }
  const padded = isPadded(best.rows.slice(0, 1)) && isPadded(best.rows.slice(1));
  return { delimiter: best.delimiter, newline, crlf: /^[^\n]*\r\n/.test(sample), padded };
}

function checked(given: string): string {
  if (given === 'tab' || given === '\\t') return '\t';
  if (/^[^"\r\n\uFEFF]{1,8}$/.test(given)) return given;
  throw refusal(
    '--delimiter takes "tab", or up to 8 characters other than quotes and line ends.',
    'delimiter',
  );
}

function isPadded(rows: string[][]): boolean {
  const cells = rows.flatMap((row) => row.slice(1)).filter((cell) => cell.trim() !== '');
  return cells.filter((cell) => cell.startsWith(' ')).length > cells.length / 2;
}
