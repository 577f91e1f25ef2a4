import Papa from 'papaparse';
import { limits } from '../../../platform/limits.js';
import { formulaGuard } from '../../exports/formulaGuard.js';
import { readText } from '../reading/readText.js';
import type { Row } from '../reading/Table.js';
import { checkRowLength } from './checkRowLength.js';
import { type Dialect, dialectOf } from './dialectOf.js';
import type { Records, Source } from './Records.js';
import { rowTooLong } from './rowTooLong.js';

const brokenQuotes =
  'The quotes do not pair up. A cell that starts with a quote must end with one, and a quote inside it is written twice.';

/** CSV, TSV and their kin. */
export function openDelimited(source: Source, sample: string): Records {
  const dialect = dialectOf(sample, source.delimiter);
  return {
    layout: { format: 'delimited', delimiter: dialect.delimiter.replaceAll(' ', '') || ' ' },
    async *read(onProgress) {
      const splitter = new Splitter(dialect);
      for await (const text of readText(source, onProgress)) yield splitter.take(text, true);
      yield splitter.take('', false);
    },
  };
}

class Splitter {
  private pending = '';
  private line = 1;

  constructor(private readonly dialect: Dialect) {}

  /** The rows that `text` completes. */
  take(text: string, moreToCome: boolean): Row[] {
    this.pending += text;
    const rows: Row[] = [];
    for (;;) {
      const { data, errors, meta } = this.parse(moreToCome);
      // An error in the unfinished last row may come of where the piece ends.
      const broken = errors.find(({ row }) => row! < data.length)?.row;
      if (broken === undefined) this.accept(data, meta.cursor, rows);
      else if (broken > 0) this.accept(data.slice(0, broken), this.endOfRows(broken), rows);
      if (broken === undefined && this.pending.length <= limits.rowLength) return rows;
      rows.push(this.takeBrokenLine());
    }
  }

  private parse(moreToCome: boolean): Papa.ParseResult<string[]> {
    return new Papa.Parser(this.dialect).parse(this.pending, 0, moreToCome) as Papa.ParseResult<string[]>;
  }

  private endOfRows(count: number): number {
    const parser = new Papa.Parser({ ...this.dialect, preview: count });
    return (parser.parse(this.pending, 0, true) as Papa.ParseResult<string[]>).meta.cursor;
  }

  private accept(data: string[][], end: number, rows: Row[]): void {
    const { padded, newline, crlf } = this.dialect;
    const quoted = this.pending.includes('"');
    const guarded = /'[=+\-@\t\r]/.test(this.pending);
    const firstLine = this.line;
    const rawLines = this.pending.includes('\r"') ? this.pending.split(newline) : null;
    for (let cells of data) {
      const breaks = quoted ? countBreaks(cells, newline) : 0;
      const last = cells.length - 1;
      // The parser leaves the first half of a CRLF in the last cell, unless that is quoted.
      if (
        cells[last].endsWith('\r') &&
        !(rawLines && /\r"\r?$/.test(rawLines[this.line - firstLine + breaks]))
      ) {
        cells[last] = cells[last].slice(0, -1);
      }
      if (crlf && breaks > 0) cells = cells.map((cell) => cell.replaceAll('\r\n', '\n'));
      if (padded) cells = cells.map((cell) => cell.replace(/^ /, ''));
      if (guarded) cells = cells.map(formulaGuard.remove);
      const row = { line: this.line, cells };
      if (end > limits.rowLength) checkRowLength(row);
      rows.push(row);
      this.line += 1 + breaks;
    }
    this.pending = this.pending.slice(end);
  }

  /** The parser cannot tell where a row with broken quotes ends, so it is taken to end with its line. */
  private takeBrokenLine(): Row {
    const { delimiter, newline } = this.dialect;
    const [text] = this.pending.split(newline, 1);
    if (text.length > limits.rowLength) throw rowTooLong(this.line);
    this.pending = this.pending.slice(text.length + 1);
    const cells = text.replace(/\r$/, '').split(delimiter);
    // Programs that write these delimiters seldom quote, so a quote is part of the text.
    const isLiteral = delimiter === '\t' || delimiter === '::';
    return { line: this.line++, cells, ...(!isLiteral && { fault: brokenQuotes }) };
  }
}

function countBreaks(cells: string[], newline: string): number {
  let count = 0;
  for (const cell of cells) if (cell.includes(newline)) count += cell.split(newline).length - 1;
  return count;
}
