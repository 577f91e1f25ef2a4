import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { listBiases } from '../../../src/features/biases/store/listBiases.js';
import { createDataset } from '../../../src/features/datasets/createDataset.js';
import { listDatasets } from '../../../src/features/datasets/store/listDatasets.js';
import { loadDemo } from '../../../src/features/demo/loadDemo.js';
import { listRecommenders } from '../../../src/features/recommenders/store/listRecommenders.js';
import { createTestDatabase } from '../../support/createTestDatabase.js';

let db, drop;
beforeEach(async () => ({ db, drop } = await createTestDatabase()));
afterEach(() => drop());

const namesOf = (things) => things.map(({ name }) => name).sort();

/** Fails a load after its events are in. */
async function interruptLoad() {
  await db.sql`ALTER TABLE bias ADD CONSTRAINT refuse CHECK (false)`;
  await expect(loadDemo(db)).rejects.toThrow('refuse');
  await db.sql`ALTER TABLE bias DROP CONSTRAINT refuse`;
  expect(await db.prisma.event.count()).toBeGreaterThan(0);
}

test('servers that start together after an interrupted load get one whole demo', async () => {
  await interruptLoad();
  expect(namesOf(await listDatasets(db))).not.toContain('demo');
  expect(await Promise.all([loadDemo(db), loadDemo(db)])).toEqual([true, true]);

  const [demo, ...others] = await listDatasets(db);
  expect([demo.name, others]).toEqual(['demo', []]);
  expect(await db.prisma.event.count()).toBe(40_000);
  expect(namesOf(demo.eventTypes)).toEqual(['like', 'play', 'skip']);
  expect(namesOf(demo.derivedDomains)).toEqual(['warmth']);
  expect(await listBiases(db, demo.id)).toMatchObject([{ name: 'jazz', share: 0.2 }]);
  expect(namesOf(await listRecommenders(db, demo.id))).toEqual(['items', 'users']);
  const publicOf = (domain) =>
    namesOf(demo.loggedDomains.find(({ name }) => name === domain).attributes.filter((a) => a.public));
  expect(publicOf('item')).toEqual(['artist', 'genre', 'mood', 'origin', 'year']);
  expect(publicOf('user')).toEqual([]);
});

test.each(['shop', 'demo'])("a database with a user's dataset %s is left as it is", async (name) => {
  const own = await createDataset(db, { name, domains: ['user', 'item'] });
  expect(await loadDemo(db)).toBe(false);
  expect(await listDatasets(db)).toEqual([own]);
  expect(await db.prisma.event.count()).toBe(0);
});
