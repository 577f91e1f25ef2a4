import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { coalesce } from '../../src/platform/coalesce.js';

test('calls during a run go together after it, and share its failure', async () => {
  const runs: string[][] = [];
  let endFirst!: () => void;
  const call = coalesce(async (items: string[]) => {
    if (runs.push(items) === 1) await new Promise<void>((end) => (endFirst = end));
    if (items.includes('bad')) throw new Error('refused');
    return items.length;
  });
  const first = call('alone');
  await nextTurn();
  const early = call('a');
  await nextTurn();
  const later = Promise.allSettled([early, call('bad')]);
  endFirst();
  expect(await first).toBe(1);
  expect((await later).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await call('after')).toBe(1);
  expect(runs).toEqual([['alone'], ['a', 'bad'], ['after']]);
});
