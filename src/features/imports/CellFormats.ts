import { NumberColumn } from './cells/NumberColumn.js';
import { type DecimalMark, numberFormats } from './cells/numberFormats.js';
import type { ImportOptions } from './ImportOptions.js';
import type { Reading } from './Reading.js';
import { type Column, Columns } from './reading/Columns.js';
import { compileCondition, type Scale } from './reading/compileCondition.js';
import { parseCondition } from './reading/parseCondition.js';
import type { RowRules } from './reading/RowReader.js';

/** The columns of one reading that hold numbers, and the conditions on its rows. */
export class CellFormats {
  private readonly numbers = new Map<number, NumberColumn>();

  constructor(private readonly reading: Reading<ImportOptions>) {}

  numbersIn(column: Column): NumberColumn {
    const { table, options } = this.reading;
    if (!this.numbers.has(column.index)) {
      this.numbers.set(column.index, new NumberColumn(table, column, options.decimal));
    }
    return this.numbers.get(column.index)!;
  }

  /** Of a column, or of any that has shown one. */
  markOf(index?: number): DecimalMark | undefined {
    return [...this.numbers.values()].find(
      ({ column, mark }) => mark && (index ?? column.index) === column.index,
    )?.mark;
  }

  /** `time` is the column that is ordered as times, where any other is ordered as numbers. */
  rules(time?: Scale & { column: Column }): Pick<RowRules, 'conditions' | 'prepare'> {
    const columns = new Columns(this.reading.table.columns);
    const scaleOf = (column: Column): Scale =>
      column.index === time?.column.index
        ? time
        : { ofCell: this.numbersIn(column).read, ofValue: numberFormats.point };
    return {
      conditions: (this.reading.options.where ?? [])
        .map(parseCondition)
        .map((condition) => compileCondition(condition, columns.get('where', condition.column), scaleOf)),
      prepare: async (rows) => {
        for (const column of this.numbers.values()) await column.prepare(rows);
        for (const column of this.numbers.values())
          column.fallBackOn(this.markOf() ?? this.reading.usual.decimal);
      },
    };
  }
}
