import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { calendars } from '../../../src/engine/durable/calendars.js';
import { periodsNeeded } from '../../../src/engine/durable/periodsNeeded.js';
import { scanTopK } from '../../../src/engine/durable/scanTopK.js';
import { toRuns } from '../../../src/engine/durable/toRuns.js';

const runsOf = (sets) => toRuns(sets.flatMap((members, period) => (members ? [{ period, members }] : [])));

test('TES finds what counting every period finds', () => {
  const sets = fc.array(fc.option(fc.subarray([0, 1, 2, 3])), { minLength: 1, maxLength: 14 });
  fc.assert(
    fc.property(sets, fc.nat(), (sets, draw) => {
      const needed = 1 + (draw % sets.length);
      const counts = [0, 1, 2, 3].map((member) => [
        member,
        sets.filter((set) => set?.includes(member)).length,
      ]);
      expect([...scanTopK(runsOf(sets), sets.length, needed).periods].sort()).toEqual(
        counts.filter(([, count]) => count >= needed),
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('TES jumps from change to change, stops early, and still counts in full', () => {
  const sets = [...Array(8).fill([1, 2]), [1, 3], [1, 4]];
  expect(scanTopK(runsOf(sets), 10, 5)).toEqual({
    periods: new Map([
      [1, 10],
      [2, 8],
    ]),
    runsScanned: 1,
  });
  // Pruning ends it once no candidate has enough periods left.
  expect(scanTopK(runsOf([...Array(100).keys()].map((member) => [member])), 100, 99).runsScanned).toBe(3);
});

test('the periods needed are exact for every share of three decimals', () => {
  const wrong = [];
  for (const periods of [1, 7, 100, 145, 1000, 10_000]) {
    for (let share = 1; share <= 1000; share++)
      if (periodsNeeded(share / 1000, periods) !== Math.ceil((share * periods) / 1000))
        wrong.push([share, periods]);
  }
  expect(wrong).toEqual([]);
  expect([periodsNeeded(0.5500001, 100), periodsNeeded(Number.MIN_VALUE, 1)]).toEqual([56, 1]);
});

test.each([
  ['DAY', 'yyyy-MM-dd'],
  ['WEEK', "kkkk-'W'WW"],
  ['MONTH', 'yyyy-MM'],
  ['QUARTER', "yyyy-'Q'q"],
  ['YEAR', 'yyyy'],
])('the calendar of %s agrees with luxon', (name, format) => {
  const { periodOf, firstDayOf, labelOf } = calendars[name];
  const days = fc.oneof(
    fc.integer({ min: -719_000, max: 2_900_000 }),
    fc.integer({ min: 18_620, max: 18_640 }),
  );
  fc.assert(
    fc.property(days, (day) => {
      const start = DateTime.fromMillis(day * 86_400_000, { zone: 'utc' }).startOf(name.toLowerCase());
      const end = start.plus({ [name.toLowerCase()]: 1 });
      const period = periodOf(day);
      expect([firstDayOf(period), firstDayOf(period + 1), labelOf(period)]).toEqual([
        +start / 86_400_000,
        +end / 86_400_000,
        start.toFormat(format),
      ]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
