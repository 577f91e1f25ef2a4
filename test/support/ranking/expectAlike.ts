import { expect } from '@jest/globals';

/** The same results in the same order, with the same scores to 1e-6. */
export function expectAlike(actual, expected): void {
  expect(actual.results).toEqual(
    expected.results.map((result) => ({ ...result, score: expect.closeTo(result.score, 6) })),
  );
}
