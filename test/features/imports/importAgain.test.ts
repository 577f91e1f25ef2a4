import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEvents } from '../../../src/features/datasets/store/countEvents.js';
import { storedEvents } from '../../support/storedEvents.js';
import { useImports } from './useImports.js';

const it = useImports();
const changes = async () => it.db.prisma.change.findMany({ where: { datasetId: (await it.dataset()).id } });

test('after overlapping files, each row is stored as often as the file that has it most', async () => {
  const row = fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('2020', '2021'), fc.constantFrom(2, 3));
  const series = fc.array(fc.array(row, { maxLength: 12 }), { minLength: 3, maxLength: 3 });
  for (const [run, files] of fc.sample(series, { seed: 11, numRuns: 8 }).entries()) {
    const dataset = `overlap${run}`;
    const expected = [];
    for (const rows of files) {
      const unmatched = [...expected];
      const fresh = rows
        .map(([item, year, weight]) => `item=${item} user=u ${year}-01-01T00:00:00.000Z weight=${weight}`)
        .filter((event) => !unmatched.includes(event) || !unmatched.splice(unmatched.indexOf(event), 1));
      expected.push(...fresh);
      const content = `user,item,time,n\n${rows.map((cells) => `u,${cells}\n`).join('')}`;
      expect(await it.load(content, { dataset, weight: 'n' })).toMatchObject({
        addedCount: fresh.length,
        alreadyThereCount: rows.length - fresh.length,
      });
    }
    expect(await storedEvents(it.db, dataset)).toEqual(expected.sort());
  }
});

test('the order of columns and the spelling of times do not matter, and nothing new is no change', async () => {
  await it.load('user,item,time\nu,a,2021-01-29T07:01:00Z\n');
  const before = await changes();
  expect(before[0].body).toEqual({ rebuild: true, settings: true });
  expect(await it.load('time,item,user\n1611903660,a,u\n')).toMatchObject({ addedCount: 0 });
  expect(await changes()).toEqual(before);
});

test('rows with neither time nor id are matched only in the very same file', async () => {
  const file = 'user,item\nu,a\nu,a\nv,b\n';
  expect(await it.load(file)).toMatchObject({ addedCount: 3 });
  expect(await it.load(gzipSync(file.replaceAll('\n', '\r\n')))).toMatchObject({ alreadyThereCount: 3 });
  expect(await it.load(file.replace('b', 'c'))).toMatchObject({ addedCount: 3 });
  expect(await it.load(`${file}w,a\n`)).toMatchObject({ addedCount: 4 });
  expect(await countEvents(it.db, (await it.dataset()).id)).toBe(10);
});

test('an id counts once', async () => {
  const summary = await it.load('id,user,item\n1,u,a\n2,u,a\n1,u,a\n', { id: 'id' });
  expect(summary).toMatchObject({ addedCount: 2, alreadyThereCount: 1 });
  await it.load('id,user,item\n2,u,a\n3,u,a\n', { id: 'id' });
  expect(await it.events()).toEqual(['item=a user=u id=1', 'item=a user=u id=2', 'item=a user=u id=3']);
});

test('rows that share an id but differ are refused, and leave no dataset', async () => {
  const before = await it.footprint();
  const file = 'id,user,item,time,kind\n1,u,a,,x\n2,u,a,,x\n1,u,b,,x\n2,u,a,2021,x\n1,u,a,,x\n';
  await expect(it.load(file, { id: 'id', type: 'kind' })).rejects.toThrow(
    'Line 4, column "id", value "1": Line 2 has the same id but differs. 1 other row is like it.',
  );
  expect(await it.footprint()).toEqual(before);
});

test('a row that differs from the stored event of its id is refused, and leaves no domain or type', async () => {
  await it.load('id,user,item\n1,u,a\n', { id: 'id' });
  const before = await it.footprint();
  await expect(
    it.load('id,user,item,shop,kind\n2,u,a,s,x\n1,u,a,s,\n', { id: 'id', type: 'kind', acceptHeader: true }),
  ).rejects.toThrow('Line 3, column "id", value "1": A stored event has the same id but differs.');
  expect(await it.footprint()).toEqual(before);
});

test('imports of one dataset take turns, even of one that does not exist yet', async () => {
  const file = `user,item,time\n${'u,a,2021\n'.repeat(1000)}`;
  const summaries = await Promise.all([it.load(file), it.load(file), it.load(file)]);
  expect(summaries.map(({ addedCount }) => addedCount).sort()).toEqual([0, 0, 1000]);
});

test.each([
  ['reading', ''],
  ['copying', ''],
  ['copying', '2021'],
  ['saving', ''],
  ['saving', '2021'],
])('an import aborted while %s times like %j leaves nothing', async (phase, time) => {
  const before = await it.footprint();
  const controller = new AbortController();
  const reason = new Error('Cancelled');
  const onProgress = (progress) => progress.phase === phase && controller.abort(reason);
  const file = `user,item,time\n${`user1,item1,${time}\n`.repeat(20_000)}`;
  await expect(it.load(file, {}, { signal: controller.signal, onProgress })).rejects.toBe(reason);
  expect(await it.footprint()).toEqual(before);
  expect(await it.load('user,item\nu,a\n')).toMatchObject({ created: true, addedCount: 1 });
});
