import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jobClient } from '../../support/jobClient.js';
import { startServer, type TestServer } from '../../support/startServer.js';

let server: TestServer;
let admin: ReturnType<typeof jobClient>;
beforeAll(async () => {
  server = await startServer();
  admin = jobClient(server);
  await admin.finished(
    await admin.startImport('shop', 'user,item,time\nann,=tea,2020\nbo,=tea,2021\nbo,jam,2022\n'),
  );
});
afterAll(() => server.stop());

async function start(input) {
  const mutation = `mutation ($input: ExportInput!) {
    exportStart(dataset: "shop", input: $input) { job { id } userErrors { field } }
  }`;
  return (await server.data(mutation, { input })).exportStart;
}

async function exported(input) {
  const { error, files } = await admin.finished((await start(input)).job.id, 'error files { name url }');
  expect(error).toBeNull();
  const bytes = Buffer.from(await (await admin.download(files[0].url)).arrayBuffer());
  return { ...files[0], text: (files[0].name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString() };
}

test.each([
  [
    { subject: 'EVENTS', format: null },
    'shop-events.csv',
    /^user,item,time\nann,'=tea,2020-01-01T00:00:00.000Z\n/,
  ],
  [
    { subject: 'ENTITIES', format: 'JSONL', domain: 'user' },
    'shop-entities.jsonl',
    /^{"key":"ann","label":null}\n/,
  ],
  [{ subject: 'RANKINGS', first: 1 }, 'shop-rankings.csv', /\nann,1,jam,/],
  [{ subject: 'DATASET' }, 'shop-dataset.jsonl.gz', /{"entityCount":4,"eventCount":3,"erasureCount":0}\n$/],
])('%j gives a file to download', async (input, name, text) => {
  expect(await exported(input)).toMatchObject({ name, text: expect.stringMatching(text) });
});

test('a key that is bound to one recommender cannot download the configuration of the others', async () => {
  const { url, text } = await exported({ subject: 'CONFIGURATION' });
  expect(JSON.parse(text).recommenders.map(({ name }) => name)).toEqual(['items', 'users']);
  const key = await server.createKey({ scopes: ['READ'], dataset: 'shop', recommenders: ['items'] });
  expect((await jobClient(server, key).download(url)).status).toBe(404);
});

test.each([
  [{ subject: 'ENTITIES', domain: 'hour' }, 'domain'],
  [{ subject: 'RANKINGS', recommender: 'none' }, 'recommender'],
  [{ subject: 'RANKINGS', first: 0 }, 'first'],
])('%j is a user error', async (input, field) => {
  expect(await start(input)).toEqual({ job: null, userErrors: [{ field: ['input', field] }] });
});
