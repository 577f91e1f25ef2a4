import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { createDataset } from '../../../src/features/datasets/createDataset.js';
import { requireDataset } from '../../../src/features/datasets/requireDataset.js';
import { saveEventType } from '../../../src/features/datasets/saveEventType.js';
import { upsertEntities } from '../../../src/features/entities/upsertEntities.js';
import { recordEvents } from '../../../src/features/events/recordEvents.js';
import { exportEntities } from '../../../src/features/exports/exportEntities.js';
import { exportEvents } from '../../../src/features/exports/exportEvents.js';
import { writeRows } from '../../../src/features/exports/writeRows.js';
import { importCatalogue } from '../../../src/features/imports/importCatalogue.js';
import { importEvents } from '../../../src/features/imports/importEvents.js';
import { storedEvents } from '../../support/storedEvents.js';
import { useImports } from '../imports/useImports.js';

const it = useImports();
const text = fc.string({ unit: fc.constantFrom(...`=+-@'",;|\t\r\n 07.a😀`), minLength: 1, maxLength: 5 });
const keys = [
  ...new Set(['=1+1', "'=1", '-5', '__proto__', ...fc.sample(text, { seed: 5, numRuns: 400 })]),
].filter((key) => key.trim());
const create = () =>
  createDataset(it.db, {
    name: it.name,
    domains: ['who', 'weight', 'sku'],
    userDomain: 'who',
    itemDomain: 'sku',
  });

test.each(['csv', 'jsonl.gz'])('events come back unchanged from %s', async (extension) => {
  const dataset = await saveEventType(it.db, await create(), { name: 'buy', weight: 1, effect: 'COUNT' });
  const events = keys.map((key, index) => ({
    entities: (index % 3 ? ['who', 'sku'] : ['weight']).map((domain) => ({ domain, key })),
    time: new Date(1.6e12 + index * 1001),
    ...(index % 2 && { weight: index / 8, rating: -index / 1e9, type: 'buy', id: key }),
  }));
  await recordEvents(it.db, dataset, events);
  const output = it.save('', `log.${extension}`);
  const { rowCount, importOptions } = await exportEvents(it.db, dataset, { output });
  expect(rowCount).toBe(keys.length);
  await importEvents(it.db, output, { ...importOptions, dataset: `${it.name}b` });
  expect(await storedEvents(it.db, `${it.name}b`)).toEqual(await it.events());
});

test.each(['csv', 'jsonl'])('entities come back unchanged from %s', async (extension) => {
  const updates = keys.map((key, index) => {
    const value = key.trim();
    return {
      domain: 'sku',
      key,
      label: value,
      attributes: { key: String(index), tags: [value, 'x|y'], price: -index / 8 - 1 },
    };
  });
  await upsertEntities(it.db, await create(), updates);
  const output = it.save('', `items.${extension}`);
  const { importOptions } = await exportEntities(it.db, await it.dataset(), { output });
  await importCatalogue(it.db, output, { ...importOptions, dataset: `${it.name}b` });
  const { id } = (await requireDataset(it.db, `${it.name}b`)).loggedDomains.find(
    ({ name }) => name === 'sku',
  );
  const copies = await it.db.prisma.entity.findMany({ where: { domainId: id } });
  const byKey = (list) =>
    new Map(
      list.map(({ key, label, attributes }) => [
        key,
        JSON.stringify([label, attributes.key, attributes.tags, attributes.price]),
      ]),
    );
  expect(byKey(copies)).toEqual(byKey(updates));
});

async function* batchesOf(rows, error?) {
  yield rows;
  if (error) throw error;
}

test('no cell of a CSV file starts a formula', async () => {
  const output = it.save('');
  await writeRows({ columns: ['=name', 'n'], batches: batchesOf(keys.map((key) => [key, -1])) }, { output });
  const cells = Papa.parse(readFileSync(output, 'utf8'), { delimiter: ',', newline: '\n' }).data.flat();
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell) && !/^[+-]\d+(\.\d+)?$/.test(cell))).toEqual([]);
});

test('an export that fails leaves the earlier file', async () => {
  const output = it.save('');
  writeFileSync(output, 'earlier');
  await expect(
    writeRows({ columns: ['a'], batches: batchesOf([[1]], new Error('lost')) }, { output }),
  ).rejects.toThrow('lost');
  expect(readFileSync(output, 'utf8')).toBe('earlier');
  await expect(writeRows({ columns: [], batches: batchesOf([]) }, { output: `${output}/x` })).rejects.toThrow(
    'no such folder',
  );
});
