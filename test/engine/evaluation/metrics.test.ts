import { expect, test } from '@jest/globals';
import { Bootstrap } from '../../../src/engine/evaluation/Bootstrap.js';
import { listMetrics } from '../../../src/engine/evaluation/listMetrics.js';
import { measureAccuracy } from '../../../src/engine/evaluation/measureAccuracy.js';
import { splitEvents } from '../../../src/engine/evaluation/splitEvents.js';
import { EventLog } from '../../../src/engine/log/EventLog.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';

const upTo = (count: number) => [...Array(count).keys()];

test('list metrics equal their formulas', () => {
  expect(listMetrics([9, 1, 8, 2, 3], new Set([1, 2, 3]), 4)).toEqual({
    precision: 2 / 4,
    recall: 2 / 3,
    ndcg: expect.closeTo((1 / Math.log2(3) + 1 / Math.log2(5)) / (1 + 1 / Math.log2(3) + 1 / 2)),
    map: expect.closeTo((1 / 2 + 2 / 4) / 3),
    mrr: 1 / 2,
  });
  expect(Object.values(listMetrics([], new Set([1]), 10))).toEqual([0, 0, 0, 0, 0]);
});

test('hit rates count events, and the other metrics count users', () => {
  const list = upTo(50);
  const users = [
    { answers: [9, 10, 49].map((target) => ({ list, target, relevant: new Set([9, 10, 49]) })) },
    { answers: [{ list, target: 60, relevant: new Set([60]) }] },
  ];
  const accuracy = measureAccuracy(
    users,
    new Float64Array(64).fill(1 / 64),
    new Bootstrap(2, seededRandom(1)),
  );
  expect(accuracy.hitRates.map(({ value }) => value)).toEqual([0.25, 0.5, 0.5, 0.5, 0.75]);
  expect(accuracy.precision.value).toBeCloseTo(0.05);
  expect(accuracy.recall.value).toBeCloseTo(1 / 6);
  expect([accuracy.coverage.value, accuracy.novelty.value]).toEqual([10 / 64, 6]);
});

test('an interval is that of the users, however many events each has', () => {
  const hits = upTo(400).map((user) => 50 * (user % 2));
  const { value, low, high } = new Bootstrap(400, seededRandom(1)).ratio(hits, Array(400).fill(50));
  expect(value).toBe(0.5);
  expect(high - low).toBeCloseTo(2 * 1.96 * Math.sqrt(0.25 / 400), 1.7);
});

function split(times: number[], seed = 1) {
  const log = new EventLog();
  for (const time of times) log.append({ codes: [], time, weight: 1, typeId: 0, rating: NaN });
  return splitEvents(log.snapshot(), upTo(times.length), seededRandom(seed));
}

test('a split by time keeps a basket whole, and trains on events without a time', () => {
  expect(split([9, 7, 7, 6, NaN, 1, 2, 3, 4, 5])).toEqual({
    training: [3, 4, 5, 6, 7, 8, 9],
    test: [0, 1, 2],
    cut: 7,
  });
});

test.each([
  [[85, 15], 85, 1],
  [[70, 11, 19], 70, 1],
  [[60, 30, 10], 90, 2],
  [[68, 26, 6], 68, 1],
  [[55, 45], 55, 1],
  [[5, 95], 80, null],
  [[97, 3], 80, null],
])('days of %j events train on %d', (days, size, day) => {
  const { training, cut } = split(days.flatMap((count, index) => Array(count).fill(index)));
  expect([training.length, cut]).toEqual([size, day]);
});

test.each([[Array(20).fill(NaN)], [Array(20).fill(5)], [[...Array(14).fill(NaN), ...upTo(6)]]])(
  'where times cannot divide a log, a seed does',
  (times) => {
    const { training, test, cut } = split(times);
    expect([cut, test.length, [...training, ...test].sort((a, b) => a - b)]).toEqual([null, 4, upTo(20)]);
    expect(split(times).test).toEqual(test);
    expect(split(times, 2).test).not.toEqual(test);
  },
);
