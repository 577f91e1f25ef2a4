import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { openTimeColumn } from '../../../src/features/imports/cells/openTimeColumn.js';

async function read(texts, zone = 'UTC', format?) {
  const table = {
    fileNames: ['log.csv'],
    async *rows() {
      yield texts.map((text, index) => ({ line: index + 2, cells: [text] }));
    },
  };
  const column = await openTimeColumn(table, { index: 0, name: 'time' }, zone, { given: format });
  return texts.map((text) => new Date(column.read(text)).toISOString());
}

test.each([
  ['2021-01-29T07:01:00Z', '2021-01-29T07:01:00.000Z'],
  ['2021-01-29T07:01:00.123456-05:30', '2021-01-29T12:31:00.123Z'],
  ['2021-01-29 07:01:00+01', '2021-01-29T06:01:00.000Z'],
  ['2021-01-29 07:01:00 UTC', '2021-01-29T07:01:00.000Z'],
  ['20210129T070100Z', '2021-01-29T07:01:00.000Z'],
  ['2021-01-29T07:01', '2021-01-28T22:01:00.000Z'],
  ['2010-12-01 08:26:00', '2010-11-30T23:26:00.000Z'],
  ['2021-01-29', '2021-01-28T15:00:00.000Z'],
  ['20210129', '2021-01-28T15:00:00.000Z'],
  ['29-01-2021 07:01', '2021-01-28T22:01:00.000Z'],
  ['1/29/2021 12:01 AM', '2021-01-28T15:01:00.000Z'],
  ['1/29/2021 7:01:30 pm', '2021-01-29T10:01:30.000Z'],
  ['01/01/2021', '2020-12-31T15:00:00.000Z'],
  ['2021', '2020-12-31T15:00:00.000Z'],
  ['1611903660', '2021-01-29T07:01:00.000Z'],
  ['29 Jan 2021 07:01', '2021-01-28T22:01:00.000Z'],
  ['January 29th, 2021 at 7:01 a.m.', '2021-01-28T22:01:00.000Z'],
  ['29-SEP-21', '2021-09-28T15:00:00.000Z'],
  ['Fri, 29 Jan 2021 07:01:00 GMT', '2021-01-29T07:01:00.000Z'],
  ['Fri Jan 29 2021 07:01:00 GMT+0100', '2021-01-29T06:01:00.000Z'],
  ['29/Jan/2021:07:01:00 +0000', '2021-01-29T07:01:00.000Z'],
  ['1/29/21 7:01', '2021-01-28T22:01:00.000Z'],
  ['44225.29236', '2021-01-28T22:01:00.000Z'],
  ['44225,2923611111', '2021-01-28T22:01:00.000Z'],
  ['20210129070100', '2021-01-28T22:01:00.000Z'],
  ['2021-01', '2020-12-31T15:00:00.000Z'],
  ['1611903660123456', '2021-01-29T07:01:00.123Z'],
  ['1611903660.25', '2021-01-29T07:01:00.250Z'],
  ['1611903660123', '2021-01-29T07:01:00.123Z'],
])('reads %s in Seoul', async (text, instant) => {
  expect(await read([text], 'Asia/Seoul')).toEqual([instant]);
});

test('a later row settles the order of day and month for the whole column', async () => {
  expect((await read(['01/02/2021', '13/02/2021']))[0]).toBe('2021-02-01T00:00:00.000Z');
  expect((await read(['01/02/2021', '02/13/2021']))[0]).toBe('2021-01-02T00:00:00.000Z');
});

test('a column that stays ambiguous is refused with the option that settles it', async () => {
  await expect(read(['01/01/2021', '01/02/2021'])).rejects.toThrow(
    /Line 3.*"01\/02\/2021".*--time-format day-first or --time-format month-first/,
  );
  expect(await read(['01/02/2021'], 'UTC', 'month-first')).toEqual(['2021-01-02T00:00:00.000Z']);
});

test('a small number is an epoch time only on request', async () => {
  await expect(read(['405130'])).rejects.toThrow('--time-format');
  expect(await read(['60'], 'UTC', 'epoch-seconds')).toEqual(['1970-01-01T00:01:00.000Z']);
});

test.each([
  ['13/01/2021', '01/13/2021'],
  ['1611903660000', '1611903660'],
  ['2021-01-29', '2021-02-29'],
  ['2021-01-29', '2021-13-01'],
  ['2021-01-29', '2021-01-29 25:00'],
  ['2021-01-29', '0000-00-00 00:00:00'],
  ['2021-01-29', '2021-01-29 07:01 EST'],
])('after %s, %s is refused', async (...texts) => {
  await expect(read(texts)).rejects.toThrow("no time in the column's format");
});

test('an hour that comes twice is its first, and a skipped one runs on', async () => {
  expect(await read(['2021-11-07 01:30', '2021-03-14 02:30'], 'America/New_York')).toEqual([
    '2021-11-07T05:30:00.000Z',
    '2021-03-14T07:30:00.000Z',
  ]);
});

test.each(['Europe/London', 'America/Sao_Paulo', 'Australia/Lord_Howe', 'Pacific/Apia'])(
  'a wall-clock time in %s is the earliest instant that shows it',
  async (zone) => {
    const seconds = fc.sample(fc.integer({ min: 1.3e9, max: 1.35e9 }), { seed: 3, numRuns: 1000 });
    const times = seconds.map((second) => DateTime.fromSeconds(second, { zone }));
    const earliest = times.map((time) =>
      new Date(Math.min(...time.getPossibleOffsets().map(Number))).toISOString(),
    );
    const texts = times.map((time) => time.toFormat('yyyy-MM-dd HH:mm:ss'));
    expect(await read(texts, zone)).toEqual(earliest);
  },
);
