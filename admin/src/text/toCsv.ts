import Papa from 'papaparse';

/** A spreadsheet reads every text cell as text, never as a formula, and the mark makes it read UTF-8. */
export function toCsv(rows: (string | number | null)[][]): string {
  // Papa's own pattern misses a formula that holds a line break.
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^([\t\r]|\s*[=+\-@])/ })}\r\n`;
}
