import Papa from 'papaparse';
import { isBlank } from './isBlank.js';

export interface Dialect {
  delimiter: string;
  /** With `\n`, rows may also end in `\r\n`. */
  newline: '\n' | '\r';
}

/** Of two that split a file equally well, the earlier wins. */
const delimiters = ['\t', ', ', ',', '; ', ';', '::', '|'];

/**
 * Tells how a file is laid out from its start. The delimiter is the one that splits the most rows as it splits the
 * first. Papa's own guess looks at the rows alone, and so takes the commas in titles for delimiters.
 */
export function dialectOf(sample: string): Dialect {
  const newline = sample.includes('\r') && !sample.trimEnd().includes('\n') ? '\r' : '\n';
  let best = { delimiter: ',', matches: 0, width: 1 };
  for (const delimiter of delimiters) {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline, preview: 100 });
    const rows = data.filter((cells) => !isBlank(cells));
    const width = rows[0]?.length ?? 0;
    const matches = rows.filter((cells) => cells.length === width).length;
    if (width < 2) continue;
    if (matches > best.matches || (matches === best.matches && width > best.width)) {
      best = { delimiter, matches, width };
    }
  }
  return { delimiter: best.delimiter, newline };
}
