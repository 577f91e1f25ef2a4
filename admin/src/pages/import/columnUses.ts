import type { Preview } from './Preview';
import type { Source } from './Source';

/** What a column can be used as. Each name but `domain` and `attribute`, the defaults, is an option of the import. */
export const columnUses: Record<Source['kind'], Record<string, string>> = {
  events: {
    user: 'User',
    item: 'Item',
    time: 'Time',
    domain: 'Context',
    label: 'Name to show',
    type: 'Event type',
    weight: 'Weight',
    rating: 'Rating',
    id: 'Event id',
    ignore: 'Leave out',
  },
  catalogue: {
    key: 'Key',
    label: 'Name to show',
    attribute: 'Attribute',
    list: 'List',
    text: 'Text',
    ignore: 'Leave out',
  },
};

const defaults = { events: 'domain', catalogue: 'attribute' };
const repeatable = ['ignore', 'list', 'text'];
const essential = ['user', 'item', 'key'];

/** How the server read each column, with its guesses. A dataset that remembers a reading gets only the essential ones. */
export function firstUses({ columns, recalled }: Preview, kind: Source['kind']): string[] {
  const remembered = recalled as Record<string, string[] | undefined>;
  const isFirst = Object.keys(remembered).length === 0;
  return columns.map(({ name, use, guessedRole }) => {
    if (guessedRole && (isFirst || essential.includes(guessedRole))) return guessedRole;
    const listed = repeatable.find((option) => remembered[option]?.includes(name));
    return listed ?? (use === 'ignored' ? 'ignore' : (use ?? defaults[kind]));
  });
}

/** Gives one column a use, and takes that use from any other column that cannot share it. */
export function withUse(uses: string[], index: number, use: string, kind: Source['kind']): string[] {
  return uses.map((old, other) =>
    other === index ? use : old === use && !repeatable.includes(use) ? defaults[kind] : old,
  );
}

export function optionsOfUses(names: string[], uses: string[], kind: Source['kind']): object {
  const nameOf = (index: number) => {
    const isClear =
      names[index] && names.filter((name) => name.toLowerCase() === names[index].toLowerCase()).length === 1;
    return isClear ? names[index] : String(index + 1);
  };
  const entries = [...Map.groupBy(uses.keys(), (index) => uses[index])]
    .filter(([use]) => use !== defaults[kind])
    .map(([use, indexes]) => [use, repeatable.includes(use) ? indexes.map(nameOf) : nameOf(indexes[0])]);
  return Object.fromEntries(entries);
}
