import 'reflect-metadata';
import { readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { requireDataset } from '../../../src/features/datasets/requireDataset.js';
import { exportDataset } from '../../../src/features/exports/exportDataset.js';
import { importCatalogue } from '../../../src/features/imports/importCatalogue.js';
import { importEvents } from '../../../src/features/imports/importEvents.js';
import { restoreDataset } from '../../../src/features/imports/restoreDataset.js';
import { eraseEntity } from '../../../src/features/privacy/eraseEntity.js';
import { parseConfiguration } from '../../../src/graphql/parseConfiguration.js';
import { storedEvents } from '../../support/storedEvents.js';
import { useImports } from './useImports.js';

const it = useImports();
const erase = async (key) => eraseEntity(it.db, await it.dataset(), { domain: 'user', key });
const restore = (file, dataset) => restoreDataset(it.db, file, { dataset, parseConfiguration });

async function exported() {
  const output = it.save('');
  await exportDataset(it.db, await it.dataset(), { output });
  return output;
}

test('an erased key leaves the file names and conditions of imports, and the next import asks', async () => {
  const log = it.save('Who,item,n\nannika,a,1\nbob,b,1\n');
  const named = join(dirname(log), 'of-annika.csv');
  renameSync(log, named);
  const dataset = it.name;
  await importEvents(it.db, named, { dataset, user: 'who', where: ['1 != "annika"', 'n>0'] });
  await importCatalogue(it.db, it.save('id,age\nbob,3\n'), {
    dataset,
    domain: 'user',
    where: ['id!=annika'],
  });
  const holding = () => it.db.sql`SELECT FROM import WHERE strpos(import::text, 'annika') > 0`;
  expect(await holding()).toHaveLength(2);

  await erase('annika');
  await erase('another');
  expect(await holding()).toHaveLength(0);
  const next = 'Who,item,n\ncy,c,1\n';
  await expect(it.load(next)).rejects.toThrow(/erased.*--where/);
  expect(await it.load(next, { where: ['n>0'] })).toMatchObject({ addedCount: 1 });
  expect(await it.load('Who,item,n\ndi,d,1\n')).toMatchObject({ addedCount: 1 });
});

test('a later file name or condition does not bring an erased key back', async () => {
  await it.load('user,item\nannika,a\nbob,b\n');
  await erase('annika');
  const dataset = it.name;
  const saveAs = (name: string, text: string) => {
    const path = it.save(text);
    renameSync(path, join(dirname(path), name));
    return join(dirname(path), name);
  };
  const log = saveAs('without_annika.csv', 'user,item\nannika,c\ncy,c\n');
  expect(await importEvents(it.db, log, { dataset, where: ['user!=annika'] })).toMatchObject({
    addedCount: 1,
  });
  const people = saveAs('annika2.csv', 'id,age\nbob,3\n');
  await importCatalogue(it.db, people, { dataset, domain: 'user', where: ['id!=annika'] });
  expect(await it.db.sql`SELECT FROM import WHERE strpos(import::text, 'annika') > 0`).toHaveLength(0);
});

test('a condition on another column outlives the erasure of a user whose key is its value', async () => {
  await it.load('user,item,bought\n1,a,1\n2,b,1\n', { where: ['bought=1'] });
  await erase('1');
  expect(await it.load('user,item,bought\n3,c,1\n4,d,0\n')).toMatchObject({
    addedCount: 1,
    filteredCount: 1,
  });
});

test('a restored dataset keeps erased people out of an old log', async () => {
  const ahead = new Date(Date.now() + 3600_000).toISOString();
  const rows = ['annika,a,2021-01-01T00:00:00Z,', `annika,b,${ahead},`, 'annika,c,2021-01-02T00:00:00Z,e1'];
  const log = ['user,item,time,id', ...rows, 'bob,annika,2021-01-03T00:00:00Z,e2'].join('\n');
  await it.load(log, { id: 'id' });
  await erase('annika');
  const file = await exported();
  const dataset = `${it.name}copy`;
  await restore(file, dataset);

  expect(await importEvents(it.db, it.save(log), { dataset, id: 'id' })).toMatchObject({
    addedCount: 0,
    erasedCount: 3,
  });
  expect(await storedEvents(it.db, dataset)).toEqual(['item=annika user=bob 2021-01-03T00:00:00.000Z id=e2']);
  // Charts are stored by the salt.
  expect((await requireDataset(it.db, dataset)).erasureSalt).not.toBe((await it.dataset()).erasureSalt);
  const without = readFileSync(file, 'utf8').replace(/^\{"erased".*\n/m, '');
  await expect(restore(it.save(without), `${it.name}cut`)).rejects.toThrow('lines are missing');
});

test('an export from before an erasure is not restored over it', async () => {
  await it.load('user,item\nannika,\n');
  const file = await exported();
  await erase('annika');
  await expect(restore(file, it.name)).rejects.toThrow('were erased');
});
