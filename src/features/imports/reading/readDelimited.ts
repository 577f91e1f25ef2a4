import Papa from 'papaparse';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { type Dialect, dialectOf } from './dialectOf.js';
import { readText } from './readText.js';
import type { Row, Source } from './Table.js';

const sampleLength = 2 ** 15;

/** CSV, TSV and their kin. */
export async function* readDelimited(source: Source): AsyncGenerator<Row[]> {
  let dialect: Dialect | undefined;
  let pending = '';
  let line = 1;

  /** Takes the complete rows off `pending`. */
  function takeRows(moreToCome: boolean): Row[] {
    dialect ??= dialectOf(pending.slice(0, sampleLength));
    const { data, errors, meta } = new Papa.Parser(dialect).parse(pending, 0, moreToCome) as Papa.ParseResult<
      string[]
    >;
    const quoted = pending.includes('"');
    pending = pending.slice(meta.cursor);
    const rows: Row[] = [];
    for (const cells of data) {
      // No later row can be trusted, since the parser cannot tell where this one ends.
      if (errors[0]?.row === rows.length) throw brokenQuotes(line);
      const last = cells.length - 1;
      if (cells[last].endsWith('\r')) cells[last] = cells[last].slice(0, -1);
      rows.push({ line, cells: dialect.padded ? cells.map((cell) => cell.replace(/^ /, '')) : cells });
      line += quoted ? 1 + countBreaks(cells, dialect.newline) : 1;
    }
    return rows;
  }

  for await (const text of readText(source)) {
    pending += text;
    if (!dialect && pending.length < sampleLength) continue;
    yield takeRows(true);
    if (pending.length > limits.rowLength) {
      const message = `Line ${line}: a row holds at most ${limits.rowLength} characters. Is a quote left open?`;
      throw new MeanderError('LIMIT_EXCEEDED', message);
    }
  }
  yield takeRows(false);
}

function countBreaks(cells: string[], newline: string): number {
  let count = 0;
  for (const cell of cells) if (cell.includes(newline)) count += cell.split(newline).length - 1;
  return count;
}

function brokenQuotes(line: number): MeanderError {
  const rule = 'A cell that starts with a quote must end with one, and a quote inside it is written twice.';
  return new MeanderError('BAD_USER_INPUT', `Line ${line}: the quotes do not pair up. ${rule}`);
}
