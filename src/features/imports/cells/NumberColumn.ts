import type { Column } from '../reading/Columns.js';
import { describePlace } from '../reading/describePlace.js';
import { placeOf } from '../reading/placeOf.js';
import type { Row, Table } from '../reading/Table.js';
import { refusal } from '../refusal.js';
import { type DecimalMark, decimalMarks, numberFormats } from './numberFormats.js';

/** Reads numbers with one decimal mark for the whole column. Whole numbers need none, so it is settled late. */
export class NumberColumn {
  mark: DecimalMark | undefined;

  /** The first cell that could be read in two ways, if no cell settles the mark. */
  private doubt: string | undefined;

  constructor(
    private readonly table: Table,
    readonly column: Column,
    given?: DecimalMark,
  ) {
    this.mark = given;
  }

  /** Call it with each batch before reading its cells. */
  async prepare(rows: Row[]): Promise<void> {
    if (!this.mark && rows.some(({ cells }) => /[.,]/.test(cells[this.column.index])))
      this.mark = await this.settle();
  }

  /** Call it after `prepare`, with the mark that holds where this column does not show its own. */
  fallBackOn(usual: DecimalMark | undefined): void {
    if (this.mark || !this.doubt || (this.mark = usual)) return;
    const advice = 'Name the decimal mark with --decimal point or --decimal comma.';
    throw refusal(`${this.doubt} is ambiguous, and no other row settles it. ${advice}`, 'decimal');
  }

  readonly read = (text: string): number => {
    const number = numberFormats[this.mark ?? 'point'](text.trim());
    if (!Number.isNaN(number)) return number;
    throw refusal(`This is not a number. Write it like ${this.mark === 'comma' ? '1234,5' : '1234.5'}.`);
  };

  private async settle(): Promise<DecimalMark | undefined> {
    const { table, column } = this;
    for await (const rows of table.rows()) {
      let lead = 0;
      for (const { line, cells } of rows) {
        const text = cells[column.index]?.trim();
        if (!text || !/[.,]/.test(text)) continue;
        const [point, comma] = decimalMarks.map((mark) => !Number.isNaN(numberFormats[mark](text)));
        lead += Number(point) - Number(comma);
        // 1.234 is in doubt only between semicolons, which go with decimal commas.
        if (point && comma && (text.includes(',') || table.layout.delimiter === ';')) {
          this.doubt ??= `${describePlace(placeOf(line, table.fileNames))}, column "${column.name}": "${text}"`;
        }
      }
      if (lead !== 0) return lead > 0 ? 'point' : 'comma';
    }
    return this.doubt ? undefined : 'point';
  }
}
