import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { refusal } from '../refusal.js';
import { type BadRow, BadRows } from './BadRows.js';
import type { Column } from './Columns.js';
import { isBlank } from './isBlank.js';
import type { RejectsFile } from './RejectsFile.js';
import type { Row, Table } from './Table.js';

/** Reads a cell of the current row. `parse` sees it only if it is not empty, and refuses it with a `MeanderError`. */
export type ReadCell = <T>(column: Column | undefined, parse: (text: string) => T) => T | null;

export interface RowRules {
  /** Columns that must stay empty. */
  unnamed: Column[];
  /** A row that fails one is left out, and is not checked further. */
  conditions: ((cell: ReadCell) => boolean)[];
  /** Called with each batch before its rows are read. */
  prepare(rows: Row[]): Promise<void>;
  /** Given when bad rows are to be skipped. */
  rejects?: RejectsFile;
}

/** Turns rows into typed values, and notes the line, the column and the value of whatever is refused. */
export class RowReader {
  readonly badRows: BadRows;
  rowCount = 0;
  filteredCount = 0;
  private cells: string[] = [];
  private column: Column | undefined;

  constructor(
    readonly table: Table,
    private readonly rules: RowRules,
  ) {
    this.badRows = new BadRows(table.fileNames);
  }

  /** Whether the import can no longer succeed. Reading goes on, to count the faults. */
  get isFailing(): boolean {
    return this.badRows.count > 0 && !this.rules.rejects;
  }

  /** Calls `use` for each row that meets the conditions. A `MeanderError` from it marks the row as bad. */
  async forEach(rows: Row[], use: (cell: ReadCell, line: number) => void): Promise<void> {
    const { conditions, rejects } = this.rules;
    await this.rules.prepare(rows);
    this.rowCount += rows.length;
    for (const { line, cells, fault } of rows) {
      this.cells = cells;
      try {
        if (fault) throw refusal(fault);
        this.checkShape();
        if (conditions.length === 0 || conditions.every((holds) => holds(this.cell))) use(this.cell, line);
        else this.filteredCount++;
      } catch (error) {
        if (!(error instanceof MeanderError)) throw error;
        const { column } = this;
        const place = column && {
          column: column.name || String(column.index + 1),
          value: cells[column.index],
        };
        const badRow = { line, ...place, cause: error.message };
        this.badRows.add(badRow);
        rejects?.add(badRow, cells);
        this.column = undefined;
      }
    }
    await rejects?.flush();
  }

  /** For faults that show only after the reading, in the order of their lines. To skip them, it reads their cells again. */
  async reject(late: AsyncGenerator<BadRow, void>): Promise<void> {
    const { rejects } = this.rules;
    try {
      let next = (await late.next()).value;
      for await (const rows of rejects ? this.table.rows() : []) {
        for (const { line, cells } of rows) {
          if (next?.line !== line) continue;
          this.badRows.add(next);
          rejects!.add(next, cells);
          next = (await late.next()).value;
        }
        await rejects!.flush();
      }
      for (; next; next = (await late.next()).value) this.badRows.add(next);
    } finally {
      await late.return();
    }
    this.throwIfFailing();
  }

  /** When every row is bad, the file is being misread, and skipping would hide that. */
  throwIfFailing(): void {
    const { count } = this.badRows;
    if (count > 0 && count === this.rowCount - this.filteredCount) throw this.badRows.refusal('');
    if (this.isFailing) throw this.badRows.refusal('--skip-bad-rows loads the rest.');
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
    const { cells } = this;
    const width = this.table.columns.length;
    const isShort = cells.length < width && !isBlank(this.table.columns.slice(cells.length));
    if (isShort || (cells.length > width && !isBlank(cells.slice(width)))) {
      const found = cells.length === 1 ? '1 cell' : `${cells.length} cells`;
      const advice = isShort ? '' : ' Put quotes around a cell that holds the delimiter.';
      throw refusal(`The row has ${found}, where the header has ${width}.${advice}`);
    }
    for (const column of this.rules.unnamed) {
      this.cell(column, () => {
        const advice = `Name it in the first line, or pass --ignore ${column.index + 1}.`;
        throw refusal(`This column has values but no name. ${advice}`);
      });
    }
  }
}
