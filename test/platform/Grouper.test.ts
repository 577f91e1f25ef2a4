import { expect, test } from '@jest/globals';
import { Grouper } from '../../src/platform/Grouper.js';

test('items that arrive during some work go together after it, and share its failure', async () => {
  const groups: string[][] = [];
  let idle = 0;
  const work = async (items: string[]) => {
    groups.push(items);
    if (items.includes('bad')) throw new Error('refused');
    return items.length;
  };
  const grouper = new Grouper(work, 60_000, () => idle++);
  expect(await grouper.add('alone')).toBe(1);
  const outcomes = await Promise.allSettled(['a', 'b', 'bad'].map((item) => grouper.add(item)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected']);
  expect([groups, idle]).toEqual([[['alone'], ['a'], ['b', 'bad']], 2]);
});

test('a group that is stuck does not hold up the next', async () => {
  const grouper = new Grouper(
    (items: string[]) => (items[0] === 'stuck' ? new Promise(() => {}) : Promise.resolve(items)),
    1,
    () => {},
  );
  void grouper.add('stuck');
  expect(await Promise.all([grouper.add('a'), grouper.add('b')])).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});
