import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { BadRows } from './BadRows.js';
import type { Column } from './Columns.js';
import { isBlank } from './isBlank.js';
import type { Row } from './Table.js';

/** Reads a cell of the current row. `parse` sees it only if it is not empty, and refuses it with a `MeanderError`. */
export type ReadCell = <T>(column: Column | undefined, parse: (text: string) => T) => T | null;

/** Turns rows into typed values, and notes the line, the column and the value of whatever is refused. */
export class RowReader {
  readonly badRows = new BadRows();
  private cells: string[] = [];
  private column: Column | undefined;

  constructor(
    private readonly width: number,
    private readonly unnamed: Column[],
  ) {}

  /** Calls `use` for each row. A `MeanderError` from it marks the row as bad. */
  forEach(rows: Row[], use: (cell: ReadCell, line: number) => void): void {
    for (const { line, cells } of rows) {
      this.cells = cells;
      try {
        this.checkShape();
        use(this.cell, line);
      } catch (error) {
        if (!(error instanceof MeanderError)) throw error;
        const { column } = this;
        const place = column && {
          column: column.name || String(column.index + 1),
          value: cells[column.index],
        };
        this.badRows.add({ line, ...place, cause: error.message });
        this.column = undefined;
      }
    }
  }

  private readonly cell: ReadCell = (column, parse) => {
    if (!column) return null;
    const text = this.cells[column.index];
    if (!text || text.trim() === '') return null;
    this.column = column;
    const value = parse(text);
    this.column = undefined;
    return value;
  };

  private checkShape(): void {
    const { cells, width } = this;
    if (cells.length < width || (cells.length > width && !isBlank(cells.slice(width)))) {
      const found = cells.length === 1 ? '1 cell' : `${cells.length} cells`;
      const advice = cells.length > width ? ' Put quotes around a cell that holds the delimiter.' : '';
      throw new MeanderError(
        'BAD_USER_INPUT',
        `The row has ${found}, where the header has ${width}.${advice}`,
      );
    }
    for (const column of this.unnamed) {
      this.cell(column, () => {
        const advice = `Name it in the first line, or pass --ignore ${column.index + 1}.`;
        throw new MeanderError('BAD_USER_INPUT', `This column has values but no name. ${advice}`);
      });
    }
  }
}
