import { expect, jest, test } from '@jest/globals';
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

test('once a slow group has been overtaken, its end does not split the group that is gathering', async () => {
  jest.useFakeTimers();
  const [groups, ends]: [string[][], (() => void)[]] = [[], []];
  const work = (items: string[]) => new Promise<void>((end) => void (groups.push(items), ends.push(end)));
  const grouper = new Grouper(work, 100, () => {});
  const slow = grouper.add('slow');
  const overtaking = grouper.add('a');
  jest.advanceTimersByTime(100);
  void grouper.add('b');
  ends[0]();
  await slow;
  void grouper.add('c');
  ends[1]();
  await overtaking;
  jest.useRealTimers();
  expect(groups).toEqual([['slow'], ['a'], ['b', 'c']]);
});
