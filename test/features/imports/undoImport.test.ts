import { expect, test } from '@jest/globals';
import { countEvents } from '../../../src/features/datasets/store/countEvents.js';
import { listImports } from '../../../src/features/imports/listImports.js';
import { undoImport } from '../../../src/features/imports/undoImport.js';
import { eraseEntity } from '../../../src/features/privacy/eraseEntity.js';
import { mergeUser } from '../../../src/features/privacy/mergeUser.js';
import { useImports } from './useImports.js';

const it = useImports();
const undo = async ({ importId }) => undoImport(it.db, await it.dataset(), importId);
const file = (rows) => `user,item,time\n${rows.replaceAll(' ', '\n')}\n`;
async function stored() {
  const events = await it.events();
  expect(await countEvents(it.db, (await it.dataset()).id)).toBe(events.length);
  return events.map((event) => event.replace(/item=(\w+) user=(\w+) ?(\d*).*/, '$2,$1,$3')).join(' ');
}

test('undoing removes what the import added, and lets the file be imported again', async () => {
  await it.load('user,item\nu,a\n');
  const second = await it.load('user,item\nv,b\n');
  await it.load('user,item\nv,b\n');
  expect(await undo(second)).toMatchObject({ removedCount: 1, restoredCount: 0 });
  expect(await stored()).toBe('u,a,');
  await expect(undo(second)).rejects.toThrow('already undone');
  await expect(undo({ importId: 2 ** 40 })).rejects.toThrow('has no import');
  const records = await listImports(it.db, await it.dataset());
  expect(records.map(({ addedCount, undoneAt }) => [addedCount, undoneAt !== null])).toEqual([
    [0, false],
    [1, true],
    [1, false],
  ]);
  expect(await it.load('user,item\nv,b\n')).toMatchObject({ addedCount: 1 });
});

test.each([
  ['2019..2022', 'u,a,2018 u,c,2020 u,e,2022 u,f, u,x,2021', 3],
  ['file', 'u,a,2018 u,b,2019 u,c,2020 u,e,2022 u,f, u,x,2021', 2],
  ['2021..', 'u,a,2018 u,b,2019 u,c,2020 u,c,2020 u,f, u,x,2021', 2],
  ['all', 'u,c,2020 u,x,2021', 6],
])('--replace %s, and its undoing', async (replace, result, replacedCount) => {
  const before = 'u,a,2018 u,b,2019 u,c,2020 u,c,2020 u,d,2021 u,e,2022 u,f,';
  await it.load(file(before));
  const summary = await it.load(file('u,c,2020 u,x,2021'), { replace });
  expect(summary).toMatchObject({ addedCount: 1, alreadyThereCount: 1, replacedCount });
  expect(await stored()).toBe(result);
  await undo(summary);
  expect(await stored()).toBe(before);
});

test('a replaced range may correct an event that has an id', async () => {
  await it.load('id,user,item,time\n1,u,a,2020\n', { id: 'id' });
  await it.load('id,user,item,time\n1,u,b,2020\n', { replace: 'file' });
  expect(await stored()).toBe('u,b,2020');
});

test('replacing all of a log without times works for the same file too', async () => {
  await it.load('user,item\nu,a\n');
  await it.load('user,item\nu,a\n', { replace: 'all' });
  expect(await stored()).toBe('u,a,');
  await it.load('user,item\nu,b\n', { replace: 'all' });
  await it.load('user,item\nu,a\n');
  expect(await stored()).toBe('u,a, u,b,');
});

test.each([
  ['', 'all', 'would only delete'],
  ['u,b,2021', '2019..2020', 'would only delete'],
  ['u,b,2021', '2021', 'a range such as'],
  ['u,b,', 'file', 'no times'],
])('%j cannot replace %s', async (rows, replace, message) => {
  await it.load(file('u,a,2019'));
  await expect(it.load(file(rows), { replace })).rejects.toThrow(message);
  expect(await stored()).toBe('u,a,2019');
});

test('what comes back follows erasures and merges', async () => {
  await it.load(file('gone,a,2020 visitor,b,2020'));
  const replacing = await it.load(file('u,c,2020'), { replace: 'file' });
  await eraseEntity(it.db, await it.dataset(), { domain: 'user', key: 'gone' });
  await mergeUser(it.db, await it.dataset(), 'visitor', 'u');
  await undo(replacing);
  expect(await stored()).toBe('u,b,2020');
  expect(await it.load(file('u,b,2020'))).toMatchObject({ addedCount: 0 });
});

test('replacements of one time are undone from the latest, and bring back nothing that was undone', async () => {
  const first = await it.load(file('u,a,2020'));
  const second = await it.load(file('u,b,2020'), { replace: 'file' });
  const third = await it.load(file('u,c,2020'), { replace: 'file' });
  await expect(undo(second)).rejects.toThrow('Undo that one first');
  for (const summary of [first, third, second]) await undo(summary);
  expect(await stored()).toBe('');
});
