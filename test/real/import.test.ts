import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { useImports } from '../features/imports/useImports.js';
import { realData } from '../support/realData.js';

const it = useImports();
const read = (name) => readFileSync(realData('data', name));

test('retail loads whole, and only once', async () => {
  const summary = await it.load(read('retail.csv.gz'));
  expect(summary).toMatchObject({
    addedCount: 397_924,
    repeats: { allowed: true, share: expect.closeTo(0.33, 1.7) },
    domains: [{ valueCount: 4339 }, { valueCount: 3665 }, { name: 'country' }],
  });
  expect(await it.load(read('retail.csv.gz'))).toMatchObject({ addedCount: 0, alreadyThereCount: 397_924 });
});

test('overlapping slices of retail add up to the rows that they cover', async () => {
  const [header, ...rows] = gunzipSync(read('retail.csv.gz')).toString().split('\n');
  const cellsOf = (row) => row.split(',');
  // Exports are cut between two times, never among the identical rows of one.
  const cut = (near) =>
    rows.findIndex((row, index) => index > near && cellsOf(row)[2] !== cellsOf(rows[near])[2]);
  const [start, middle, end] = [cut(30_000), cut(60_000), cut(90_000)];
  await it.load([header, ...rows.slice(0, middle)].join('\n'));
  expect(await it.load([header, ...rows.slice(start, end)].join('\n'))).toMatchObject({
    addedCount: end - middle,
    alreadyThereCount: middle - start,
  });
  const expected = rows
    .slice(0, end)
    .map(cellsOf)
    .map(
      ([user, item, time, country]) =>
        `country=${country} item=${item} user=${user} ${time.replace('Z', '.000Z')}`,
    );
  expect(await it.events()).toEqual(expected.sort());
});

test('the check-ins have no times, and repeat', async () => {
  expect(await it.load(read('checkins-train.csv.gz'))).toMatchObject({
    addedCount: 44_809,
    repeats: { allowed: true },
  });
  expect(await it.load(read('checkins-test.csv.gz'))).toMatchObject({ addedCount: 22_153 });
  expect(await it.load(read('checkins-train.csv.gz'))).toMatchObject({ addedCount: 0 });
});
