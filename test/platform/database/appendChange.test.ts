import { afterAll, expect, test } from '@jest/globals';
import { appendChange } from '../../../src/features/changes/store/appendChange.js';
import { createTestDatabase } from '../../support/createTestDatabase.js';

const { db, drop } = await createTestDatabase();
afterAll(drop);

const createDataset = (name) => db.prisma.dataset.create({ data: { name, timeZone: 'UTC' } });

test('versions are gapless under concurrent writes from both clients, some of which roll back', async () => {
  const { id } = await createDataset('busy');
  const write = (index) => async (transaction) => {
    await appendChange(transaction, id, {}, 2);
    if (index % 3 === 0) throw new Error('rolled back');
  };
  await Promise.allSettled(
    Array.from({ length: 30 }, (_, index) =>
      index % 2 ? db.sql.begin(write(index)) : db.prisma.$transaction(write(index)),
    ),
  );

  const changes = await db.prisma.change.findMany({ where: { datasetId: id }, orderBy: { version: 'asc' } });
  expect(changes.map(({ version }) => Number(version))).toEqual(Array.from({ length: 20 }, (_, i) => i + 1));
  const { version, eventCount } = await db.prisma.dataset.findUniqueOrThrow({ where: { id } });
  expect([version, eventCount].map(Number)).toEqual([20, 40]);
});

test('a commit notifies listeners with the id of the dataset', async () => {
  const { id } = await createDataset('heard');
  let hear;
  const heard = new Promise((resolve) => (hear = resolve));
  await db.sql.listen('meander_change', hear);
  await db.sql.begin((transaction) => appendChange(transaction, id, {}));
  expect(await heard).toBe(String(id));
});

test('a write to a deleted dataset fails', async () => {
  await expect(db.sql.begin((transaction) => appendChange(transaction, -1, {}))).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
});
