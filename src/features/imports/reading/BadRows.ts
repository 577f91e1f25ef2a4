import { MeanderError } from '../../../platform/errors/MeanderError.js';

export interface BadRow {
  line: number;
  /** Left out when the fault is the whole row's. */
  column?: string;
  value?: string;
  cause: string;
}

const kindsShown = 5;
const valueLength = 80;

/** Gathers a file's bad rows by kind, so that one message tells all that needs mending. */
export class BadRows {
  private readonly kinds = new Map<string, { first: BadRow; count: number }>();
  private total = 0;

  get any(): boolean {
    return this.total > 0;
  }

  /** `count` is the number of rows that this one stands for. */
  add(row: BadRow, count = 1): void {
    this.total += count;
    // Causes that differ only in the text or number that they quote are one kind.
    const name = `${row.column}\0${row.cause.replace(/".*"|-?\d[\w.:+-]*/gs, '')}`;
    const kind = this.kinds.get(name);
    if (kind) kind.count += count;
    else this.kinds.set(name, { first: row, count });
  }

  throwIfAny(): void {
    if (!this.any) return;
    const lines = [...this.kinds.values()].slice(0, kindsShown).map(({ first, count }) => {
      const others = count === 2 ? '1 other row is' : `${(count - 1).toLocaleString('en')} other rows are`;
      return count === 1 ? describe(first) : `${describe(first)} ${others} like it.`;
    });
    const total = this.total === 1 ? '1 bad row' : `${this.total.toLocaleString('en')} bad rows`;
    const message = [`The file has ${total}, so nothing was imported.`, ...lines].join('\n');
    throw new MeanderError('BAD_USER_INPUT', message);
  }
}

function describe({ line, column, value, cause }: BadRow): string {
  const place = [`Line ${line}`];
  if (column !== undefined) place.push(`column "${column}"`);
  if (value !== undefined) {
    place.push(
      `value ${JSON.stringify(value.length > valueLength ? `${value.slice(0, valueLength)}…` : value)}`,
    );
  }
  return `${place.join(', ')}: ${cause}`;
}
