import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { prices } from '../../src/graphql/cost/prices.js';
import { limits } from '../../src/platform/limits.js';
import { schema } from '../support/schema.js';

const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
const units = { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };

function numberIn(cell: string) {
  const [figure, unit] = cell.trim().split(' ');
  return Number(figure.replaceAll(',', '')) * (unit ? units[unit] : 1);
}

// A new limit needs one row: | `name` | 1,000 or 16 MiB | what it limits |
test('the table has every limit once, with its figure', () => {
  const rows = [...page.matchAll(/^\| `([a-z]\w*)` *\|([^|]+)\| \S/gm)].map(([, name, cell]) => [
    name,
    numberIn(cell),
  ]);
  expect(Object.fromEntries(rows)).toEqual(limits);
  expect(rows).toHaveLength(Object.keys(limits).length);
});

test('the priced fields exist, and are listed with their prices', () => {
  const listed = [...page.matchAll(/^\| ([\d,]+) *\|(.*)/gm)].flatMap(([, price, what]) =>
    [...what.matchAll(/`(\w+\.\w+)`/g)].map(([, field]) => [field, numberIn(price)]),
  );
  expect(Object.fromEntries(listed)).toEqual(prices.ofFields);
  for (const [type, field] of listed.map(([name]) => name.split('.')))
    expect(schema.getType(type).getFields()).toHaveProperty(field);
});
