import { refusal } from '../refusal.js';
import { describePlace } from './describePlace.js';
import { type Place, placeOf } from './placeOf.js';

export interface BadRow {
  line: number;
  /** Left out when the fault is the whole row's. */
  column?: string;
  value?: string;
  cause: string;
}

/** The first row with one kind of fault. */
export interface Problem extends Place {
  column: string | null;
  value: string | null;
  cause: string;
  /** Of the rows like it, itself included. */
  count: number;
  /** All of the above, in a sentence or two. */
  message: string;
}

const kindsKept = 100;
const kindsShown = 5;
const valueLength = 80;

/** Gathers a file's bad rows by kind, so that one message tells all that needs mending. */
export class BadRows {
  count = 0;
  private readonly kinds = new Map<string, { first: BadRow; count: number }>();

  constructor(private readonly fileNames: string[]) {}

  add(row: BadRow): void {
    this.count++;
    // Causes that differ only in the text or number that they quote are one kind.
    const name = `${row.column}\0${row.cause.replace(/".*"|-?\d[\w.:+-]*/gs, '')}`;
    const kind = this.kinds.get(name);
    if (kind) kind.count++;
    else if (this.kinds.size < kindsKept) this.kinds.set(name, { first: row, count: 1 });
  }

  get problems(): Problem[] {
    return [...this.kinds.values()].map(({ first: { line, column = null, value: whole, cause }, count }) => {
      const place = placeOf(line, this.fileNames);
      const value = whole === undefined ? null : shortened(whole);
      const parts = [describePlace(place)];
      if (column !== null) parts.push(`column "${column}"`);
      if (value !== null) parts.push(`value ${JSON.stringify(value)}`);
      const others = count === 2 ? '1 other row is' : `${(count - 1).toLocaleString('en')} other rows are`;
      const message = `${parts.join(', ')}: ${cause}${count > 1 ? ` ${others} like it.` : ''}`;
      return { ...place, column, value, cause, count, message };
    });
  }

  /** `advice` ends the first line. */
  refusal(advice: string): Error {
    const subject = this.fileNames.length > 1 ? 'The files have' : 'The file has';
    const total = this.count === 1 ? '1 bad row' : `${this.count.toLocaleString('en')} bad rows`;
    const lines = this.problems.slice(0, kindsShown).map(({ message }) => message);
    return refusal([`${subject} ${total}, so nothing was imported. ${advice}`.trim(), ...lines].join('\n'));
  }
}

function shortened(value: string): string {
  return (value.length > valueLength ? `${value.slice(0, valueLength)}…` : value).toWellFormed();
}
