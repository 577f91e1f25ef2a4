import { expect, test } from '@jest/globals';
import { leastMisery } from '../../../src/engine/aggregation/leastMisery.js';
import { topTargets } from '../../../src/engine/ranking/topTargets.js';
import { UNREACHED } from '../../../src/engine/walk/Walk.js';

test('candidates that some voter does not reach come after the rest, in the order of their scores', () => {
  const { scores } = leastMisery([
    { weight: 1, scores: Float64Array.of(0.1, 0.4, UNREACHED, UNREACHED, 1e-9, UNREACHED) },
    { weight: 1, scores: Float64Array.of(UNREACHED, UNREACHED, 0.2, 0.5, 1e-9, UNREACHED) },
  ]);
  const byIndex = { isEligible: () => true, compareKeys: (a, b) => a - b };
  expect(topTargets(scores, 10, byIndex)).toEqual([4, 3, 1, 2, 0]);
  expect(scores[3]).toBeCloseTo(0, 20);
});
