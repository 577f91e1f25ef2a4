import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { Compute } from '../../../src/compute/Compute.js';
import { createDataset } from '../../../src/features/datasets/createDataset.js';
import { recordEvents } from '../../../src/features/events/recordEvents.js';
import { GraphRecipe } from '../../../src/features/live/GraphRecipe.js';
import { LiveDatasets } from '../../../src/features/live/LiveDatasets.js';
import { createTestDatabase, type TestDatabase } from '../../support/createTestDatabase.js';

const MINUTE = 60_000;
let database: TestDatabase;
beforeAll(async () => void (database = await createTestDatabase()));
afterAll(() => database.drop());

test('a graph goes after an idle hour and a dataset after an idle day, and both come back when asked for', async () => {
  const { db } = database;
  const dataset = await createDataset(db, { name: 'shop', domains: ['user', 'item'] });
  const entities = ['user', 'item'].map((domain) => ({ domain, key: 'one' }));
  await recordEvents(db, dataset, [{ entities }]);
  const compute = new Compute(0);
  const log = pino({ enabled: false });
  const live = new LiveDatasets({ db, compute, log, graceMilliseconds: MINUTE, prepare: async () => {} });
  const recipe = new GraphRecipe(dataset, 'item', [{ domains: ['user'], weight: 1 }]);
  const edgeCount = async () =>
    (await (await live.replicaOf('shop')).graphFor(recipe).latest()).writer.graph.edgeCount;
  const heldAfter = (minutes: number) => {
    live.evictIdle(Date.now() + minutes * MINUTE);
    return { graph: compute.memory.used > 0, dataset: live.loadedReplicaOf('shop') !== null };
  };

  expect(await edgeCount()).toBe(1);
  expect(heldAfter(59)).toEqual({ graph: true, dataset: true });
  expect(heldAfter(61)).toEqual({ graph: false, dataset: true });
  expect(heldAfter(24 * 60 + 1)).toEqual({ graph: false, dataset: false });
  expect(await edgeCount()).toBe(1);
});
