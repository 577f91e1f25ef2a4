import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { histogram } from '../../../src/engine/statistics/histogram.js';

const of = (numbers: number[], wanted = 20) =>
  histogram(Float64Array.from(numbers), new Int32Array(numbers.length).fill(2), wanted).bins;

test('every finite number falls in the one bin whose range holds it, and bins stay few', () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10),
    fc.integer({ min: 0, max: 9 }).map((step) => 1e17 + 16 * step),
  );
  fc.assert(
    fc.property(fc.array(number, { minLength: 1 }), fc.integer({ min: 1, max: 50 }), (numbers, wanted) => {
      const bins = of(numbers, wanted);
      expect(bins.length).toBeLessThanOrEqual(wanted + 4);
      expect(bins.reduce((sum, bin) => sum + bin.eventCount, 0)).toBe(2 * numbers.length);
      for (const { from, to, valueCount } of bins)
        expect(valueCount).toBe(
          numbers.filter((n) => n >= (from ?? -Infinity) && n < (to ?? Infinity)).length,
        );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('an outlier gets an open bin, and whole numbers get whole bins', () => {
  const ratings = Array.from({ length: 300 }, (_, index) => 1 + (index % 3));
  expect(of([...ratings, 9999]).map(({ from, to }) => [from, to])).toEqual([
    [1, 2],
    [2, 3],
    [3, 4],
    [4, null],
  ]);
});
