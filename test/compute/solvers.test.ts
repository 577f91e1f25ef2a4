import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '../support/Client.js';
import { generateLog } from '../support/generateLog.js';
import { startServer, type TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';

const { user, item } = generateLog({
  events: 150_000,
  users: 5000,
  items: 600,
  tastes: 6,
  loyalty: 0.7,
  skew: 0.7,
  seed: 2,
});
const year = '2024';
const eventOf = (userKey, itemKey) => ({
  time: `${year}-06-01T12:00:00Z`,
  entities: [
    { domain: 'user', key: userKey },
    { domain: 'item', key: itemKey },
  ],
});
const events = Array.from(user, (code, event) => eventOf(`u${code}`, `i${item[event]}`));
const factors = [
  { domains: ['user'], weight: 0.9 },
  { domains: ['year'], weight: 0.1 },
];

let server: TestServer;
let client: Client;

beforeAll(async () => {
  server = await startServer();
  client = new Client(server, 'shop');
  await server.data(`mutation {
    datasetCreate(input: { name: "shop", domains: ["user", "item"], userDomain: "user", itemDomain: "item" }) { dataset { name } }
  }`);
  for (let start = 0; start < events.length; start += 10_000)
    await client.send(client.recording(events.slice(start, start + 10_000)));
  await client.saveRecommender({ name: 'paper', target: 'item', factors, excludeSeen: false });
});
afterAll(() => server.stop());

async function rank(key: string, precision: string) {
  const { recommend } = await server.data(`{
    recommend(dataset: "shop", recommender: "paper", options: { first: 1000, precision: ${precision} },
              query: [{ domain: "user", key: "${key}" }, { domain: "year", key: "${year}" }]) { errorBound results { key score } }
  }`);
  return recommend;
}

/** The L1 distance to a graph that another process builds afresh, and solves by conjugate gradients. */
async function errorOf({ results }, key: string) {
  const args = ['recommend', '--dataset', 'shop', '--recommender', 'paper', '--first', '1000', '--json'];
  const truth = JSON.parse((await server.cli([...args, `user=${key}`, `year=${year}`])).stdout).results;
  expect(results).toHaveLength(truth.length);
  return truth.reduce(
    (sum, { key, score }) => sum + Math.abs(score - results.find((result) => result.key === key).score),
    0,
  );
}

test('the inverse takes over, never hides new events or breaks its bound, and is rebuilt', async () => {
  const exact = client.ranking('paper', [{ user: 'u1' }], { precision: 'EXACT' });
  await client.awaitInverse('paper', exact);
  const fresh = await rank('u1', 'EXACT');
  expect(fresh.errorBound).toBeLessThan(2e-7);
  expect(await errorOf(fresh, 'u1')).toBeLessThan(1.2e-6);

  await client.send(client.recording([eventOf('newcomer', 'i599'), eventOf('u2', 'novelty')]));
  expect((await client.graphOf('paper')).exactSolver).toBe('CONJUGATE_GRADIENTS');
  const stale = await rank('newcomer', 'BALANCED');
  expect(stale.results[0].key).toBe('i599');
  expect(stale.errorBound).toBeGreaterThan(1e-6);
  expect(await errorOf(stale, 'newcomer')).toBeLessThan(stale.errorBound);
  expect(await errorOf(await rank('newcomer', 'EXACT'), 'newcomer')).toBeLessThan(2e-6);

  await client.awaitInverse('paper', exact);
  expect((await rank('newcomer', 'EXACT')).errorBound).toBeLessThan(2e-7);
});

test('a new item that others have taken up reaches BALANCED answers, though it is little weight', async () => {
  await client.send(client.recording([1, 2, 3].map((index) => eventOf(`u${index}`, 'sleeper'))));
  const scoreAt = async (precision) =>
    (await rank('u9', precision)).results.find(({ key }) => key === 'sleeper').score;
  const exact = await scoreAt('EXACT');
  await waitUntil(async () => Math.abs((await scoreAt('BALANCED')) - exact) < exact / 100);
  expect(exact).toBeGreaterThan(0);
});

test('answers equal a fresh build after enough writes to compact the graph several times', async () => {
  for (let round = 0; round < 12; round++) {
    await client.send(client.recording(events.slice(round * 500, round * 500 + 500)));
    await rank('u3', 'BALANCED');
  }
  expect(await errorOf(await rank('u3', 'EXACT'), 'u3')).toBeLessThan(2e-6);
});

test('a graph past the memory budget is refused with its estimate, and a smaller one is served', async () => {
  const small = await startServer({ database: server.database, env: { MEANDER_GRAPH_MEMORY_MB: '6' } });
  try {
    const ask = (recommender) =>
      small.request(
        `{ recommendInContext(dataset: "shop", recommender: "${recommender}", user: "u1") { results { source } } }`,
      );
    expect((await ask('paper')).errors).toMatchObject([
      {
        message: expect.stringMatching(/needs about 11 MB, and the budget is 6 MB/),
        extensions: { code: 'LIMIT_EXCEEDED' },
      },
    ]);
    await new Client(small, 'shop').saveRecommender({
      name: 'plain',
      target: 'item',
      factors: factors.slice(0, 1),
    });
    expect((await ask('plain')).data.recommendInContext.results[0].source).toBe('MODEL');
  } finally {
    await small.stop();
  }
});
