import { expect, test } from '@jest/globals';
import { Freshness } from '../../src/compute/walking/Freshness.js';

test('what took two seconds to build is due after eight behind, and expires after twenty', () => {
  const freshness = new Freshness(1, 0, 2000);
  expect(freshness.stateAt(1, 100_000)).toBe('fresh');
  const states = [7999, 8000, 19_999, 20_000].map((behind) => freshness.stateAt(2, 100_000 + behind));
  expect(states).toEqual(['fresh', 'due', 'due', 'expired']);
});
