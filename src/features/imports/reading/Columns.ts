import { refusal } from '../refusal.js';
import { findColumns } from './findColumns.js';

export interface Column {
  index: number;
  /** As the header spells it. */
  name: string;
}

const folded = (name: string): string => name.trim().toLowerCase();

/** Hands a file's columns out to their uses, each to one. Names ignore letter case. */
export class Columns {
  private readonly all: Column[];
  private readonly uses = new Map<Column, string>();

  constructor(names: string[], ignore: string[] = []) {
    this.all = names.map((name, index) => ({ name, index }));
    for (const name of ignore)
      for (const column of this.find(name, 'ignore')) this.uses.set(column, 'ignore');
  }

  /** The column that an option names, if it names one. */
  claim(option: string, name: string | undefined): Column | undefined {
    if (name === undefined) return undefined;
    const column = this.get(option, name);
    const other = this.uses.get(column);
    if (other) throw refusal(`--${other} and --${option} both name the column "${column.name}".`, option);
    this.uses.set(column, option);
    return column;
  }

  /** A column that an option only looks at, whatever else it is used for. */
  get(option: string, name: string): Column {
    return only(this.find(name, option));
  }

  /** The free column with the first of these names. */
  claimByName(option: string, ...names: string[]): Column | undefined {
    for (const name of names) {
      const matches = findColumns(this.free(), name);
      if (matches.length === 0) continue;
      this.uses.set(only(matches), option);
      return matches[0];
    }
    return undefined;
  }

  /** The columns that nothing has claimed, apart from those with no name. */
  rest(): Column[] {
    const named = this.free().filter(({ name }) => name !== '');
    for (const { name } of named) only(named.filter((other) => folded(other.name) === folded(name)));
    return named;
  }

  /** Unclaimed columns with no name, as a delimiter at the end of each line makes. They must stay empty. */
  unnamed(): Column[] {
    return this.free().filter(({ name }) => name === '');
  }

  private free(): Column[] {
    return this.all.filter((column) => !this.uses.has(column));
  }

  private find(name: string, option: string): Column[] {
    const matches = findColumns(this.all, name);
    if (matches.length > 0) return matches;
    const choices = this.all.map((column) => JSON.stringify(column.name)).join(', ');
    throw refusal(`--${option}: the file has no column "${name}". Its columns are ${choices}.`, option);
  }
}

function only(matches: Column[]): Column {
  if (matches.length === 1) return matches[0];
  const [first, second] = matches.map(({ index }) => index + 1);
  const message = `Columns ${first} and ${second} are both called "${matches[0].name}". Rename one, or pass --ignore ${second}. If the file has no header, pass --columns.`;
  throw refusal(message);
}
