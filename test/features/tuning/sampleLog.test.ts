import { expect, test } from '@jest/globals';
import { requireDomain } from '../../../src/features/datasets/requireDomain.js';
import { sampleLog } from '../../../src/features/tuning/sampleLog.js';
import { replicaOfRows } from '../../support/replicaOfRows.js';

/** The sizes of the histories that are kept, by user. */
function sample(sizes: number[], most: number) {
  const replica = replicaOfRows(
    sizes.flatMap((size, user) =>
      Array.from({ length: size }, (_, item) => ({ user: `${user}`, item: `${item % 50}` })),
    ),
  );
  const { catalogue, events } = sampleLog(
    replica,
    requireDomain(replica.configuration.dataset, 'user'),
    most,
  );
  const { codes, count } = events.snapshot();
  const kept = new Map<number, number>();
  for (const code of codes[0].subarray(0, count)) {
    const user = Number(catalogue.columns[0].keys[code]);
    kept.set(user, (kept.get(user) ?? 0) + 1);
  }
  return { count, kept };
}

test('a large log is cut to the budget by whole users', () => {
  const sizes = Array.from({ length: 4000 }, (_, user) => 1 + (user % 9));
  const { count, kept } = sample(sizes, 5000);
  expect(count).toBeGreaterThan(4990);
  expect(count).toBeLessThanOrEqual(5000);
  expect([...kept].filter(([user, size]) => size !== sizes[user])).toEqual([]);
});

test.each([0, 1, 2, 3])('the budget holds where user %d has most of the events', (busy) => {
  const sizes = Array.from({ length: 3000 }, (_, user) => (user === busy ? 20_000 : 3));
  expect(sample(sizes, 7000).count / 7000).toBeCloseTo(1, 1);
});

test('very busy users do not thin the histories of the rest', () => {
  const sizes = Array.from({ length: 3000 }, (_, user) => (user % 150 === 0 ? 8000 : 3));
  expect([...sample(sizes, 7000).kept.values()]).toEqual(Array(2333).fill(3));
});

test('the histories of a few users are thinned', () => {
  const { count, kept } = sample(Array(100).fill(200), 5000);
  expect(count / 5000).toBeCloseTo(1, 1);
  expect(kept.size).toBe(100);
});
