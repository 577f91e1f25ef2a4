import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aggregateLists } from '../../../src/engine/aggregation/aggregateLists.js';
import { kendallTau } from '../../../src/engine/aggregation/kendallTau.js';

const DEPTH = 4;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const rankIn = (list, key) => list.indexOf(key) + 1 || DEPTH + 1;

/** Each method by its definition. */
const definitions = {
  BORDA: (lists, keys) =>
    keys.map(
      (key) =>
        sum(lists.map((list) => (list.includes(key) ? keys.length - list.indexOf(key) : 0))) /
        lists.length /
        keys.length,
    ),
  MEDIAN: (lists, keys) =>
    keys.map((key) => {
      const ranks = lists.map((list) => rankIn(list, key)).sort();
      return (ranks[Math.floor((ranks.length - 1) / 2)] + ranks[Math.ceil((ranks.length - 1) / 2)]) / 2;
    }),
  MC4(lists, keys) {
    const wins = (a, b) => lists.filter((list) => rankIn(list, a) < rankIn(list, b)).length;
    const moves = keys.map((from, at) => {
      const row = keys.map((to) => Number(wins(to, from) > wins(from, to)) / keys.length);
      return row.with(at, 1 - sum(row)).map((chance) => 0.85 * chance + 0.15 / keys.length);
    });
    let shares = keys.map((_, at) => Number(at === 0));
    for (let step = 0; step < 200; step++)
      shares = keys.map((_, to) => sum(shares.map((share, from) => share * moves[from][to])));
    return shares;
  },
};

test.each(Object.keys(definitions))(
  '%s follows its definition, whatever the order of the lists',
  (method) => {
    fc.assert(
      fc.property(
        fc.array(fc.shuffledSubarray([...'abcdef'], { maxLength: DEPTH }), { maxLength: 6 }),
        (lists) => {
          const voters = lists.filter((list) => list.length > 0);
          const keys = [...new Set(lists.flat())];
          const [scores, points] = [method, 'BORDA'].map((name) => definitions[name](voters, keys));
          const differ = (a, b) => Math.round(1e9 * (a - b));
          const expected = keys
            .map((key, at) => ({ key, score: scores[at], points: points[at] }))
            .sort(
              (a, b) =>
                differ(b.score, a.score) * (method === 'MEDIAN' ? -1 : 1) ||
                differ(b.points, a.points) ||
                (a.key < b.key ? -1 : 1),
            )
            .map(({ key, score }) => ({ key, score: expect.closeTo(score, 9) }));
          for (const given of [lists, lists.toReversed()])
            expect(aggregateLists(given, method, DEPTH, 10)).toEqual(expected);
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  },
);

test.each([
  ['abcd', 'abcd', 1],
  ['abcd', 'dcba', -1],
  ['abcd', 'bacd', 4 / 6],
  // Of the six pairs, four disagree, and each list ties one.
  ['ab', 'cd', -4 / 5],
  ['abc', 'a', 2 / Math.sqrt(6)],
  ['a', 'a', null],
  ['ab', '', null],
])("Kendall's tau of %s and %s", (a, b, tau) => {
  expect(kendallTau([...a], [...b])).toBe(tau);
});
