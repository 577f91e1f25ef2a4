import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createShop } from '../../support/createShop.js';
import { numbered } from '../../support/ranking/sample.js';
import { startServer, type TestServer } from '../../support/startServer.js';
import { eventOf } from '../../support/useLog.js';
import { waitUntil } from '../../support/waitUntil.js';

let server: TestServer;
let dataset: string;

beforeAll(async () => {
  const probe = new URL('../../support/memoryProbe.js', import.meta.url);
  server = await startServer({ env: { NODE_OPTIONS: `--expose-gc --import ${probe}` } });
  dataset = (await createShop(server)).name;
  const events = numbered('', 4000).map((index) => eventOf(`u${+index % 401}`, `i${+index % 3001}`));
  await server.data(
    'mutation ($dataset: String!, $events: [EventInput!]!) { eventsRecord(dataset: $dataset, events: $events) { count } }',
    { dataset, events },
  );
});
afterAll(() => server.stop());

async function megabytes() {
  const readings = () => [...server.output.stderr.matchAll(/probe bytes (\d+)/g)];
  const { length } = readings();
  process.kill(Number(/probe pid (\d+)/.exec(server.output.stderr)![1]), 'SIGUSR2');
  await waitUntil(() => readings().length > length);
  return Number(readings()[length][1]) / 2 ** 20;
}

/** Keeping one vector of scores per query would add 4.6 MB. */
async function expectToLevelOff(query: string, variablesOf: (index: number) => object) {
  async function run(from, to) {
    for (let index = from; index < to; index++) await server.data(query, { dataset, ...variablesOf(index) });
    return megabytes();
  }
  const warm = await run(0, 150);
  expect((await run(150, 350)) - warm).toBeLessThan(3);
}

test('memory levels off under distinct queries and inline biases', () =>
  expectToLevelOff(
    `query ($dataset: String!, $users: [String!]!, $item: String!) {
      recommendForGroup(dataset: $dataset, users: $users, options: {
        inlineBiases: [{ name: "b", entities: [{ domain: "item", key: $item }], strength: 0.1 }]
      }) { results { key } nextCursor }
    }`,
    (index) => ({ users: [`u${index}`, `stranger${index}`], item: `i${index}` }),
  ));

test('memory levels off under distinct previews', () =>
  expectToLevelOff(
    `query ($dataset: String!, $weight: Float!) {
      recommendPreview(dataset: $dataset, query: [{ domain: "user", key: "u0" }], draft: {
        name: "draft", target: "item", factors: [{ domains: ["user"], weight: $weight }, { domains: ["year"], weight: 1 }]
      }) { results { key } }
    }`,
    (index) => ({ weight: index + 1 }),
  ));
