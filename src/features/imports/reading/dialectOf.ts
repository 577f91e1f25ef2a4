import Papa from 'papaparse';
import { isBlank } from './isBlank.js';

export interface Dialect {
  delimiter: string;
  /** With `\n`, rows may also end in `\r\n`. */
  newline: '\n' | '\r';
  /** A space at the start of a cell belongs to the delimiter before it. */
  padded: boolean;
}

/** Of two that split a file equally well, the earlier wins. */
const delimiters = ['\t', ', ', ',', '; ', ';', '::', '|'];

/**
 * Tells how a file is laid out from its start. The delimiter is the one that splits the most rows as it splits the
 * first. Papa's own guess looks at the rows alone, and so takes the commas in titles for delimiters.
 */
export function dialectOf(sample: string): Dialect {
  const newline = sample.includes('\r') && !sample.trimEnd().includes('\n') ? '\r' : '\n';
  let best = { delimiter: ',', matches: 0, width: 1, rows: [] as string[][] };
  for (const delimiter of delimiters) {
    // Some programs leave the space out before a quote.
    if (delimiter.endsWith(' ') && sample.includes(`${delimiter[0]}"`)) continue;
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline, preview: 100 });
    const rows = data.filter((cells) => !isBlank(cells));
    const width = rows[0]?.length ?? 0;
    const matches = rows.filter((cells) => cells.length === width).length;
    if (width > 1 && (matches > best.matches || (matches === best.matches && width > best.width))) {
      best = { delimiter, matches, width, rows };
    }
  }
  const padded = isPadded(best.rows.slice(0, 1)) && isPadded(best.rows.slice(1));
  return { delimiter: best.delimiter, newline, padded };
}

function isPadded(rows: string[][]): boolean {
  const cells = rows.flatMap((row) => row.slice(1)).filter((cell) => cell.trim() !== '');
  return cells.filter((cell) => cell.startsWith(' ')).length > cells.length / 2;
}
