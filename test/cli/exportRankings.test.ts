import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '../support/Client.js';
import { generateLog } from '../support/generateLog.js';
import { scratchFiles } from '../support/scratchFiles.js';
import { startServer, type TestServer } from '../support/startServer.js';

const save = scratchFiles();
let server: TestServer;
beforeAll(async () => {
  server = await startServer({ demo: true });
});
afterAll(() => server.stop());

async function exported(dataset: string, ...flags: string[]) {
  const { stdout, stderr, code } = await server.cli([
    'export',
    '--dataset',
    dataset,
    '--format',
    'jsonl',
    '--exact',
    ...flags,
  ]);
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test.each(['user', 'item'])('every %s gets the ranking that the API gives', async (domain) => {
  const rows = await exported('demo', '--first', '3', ...(domain === 'user' ? [] : ['--for', domain]));
  const stored = await server.db
    .sql`SELECT key FROM entity JOIN domain ON domain.id = domain_id WHERE name = ${domain} ORDER BY key`;
  expect(rows.map((row) => [row[domain], row.rank])).toEqual(
    stored.flatMap(({ key }) => [1, 2, 3].map((rank) => [key, rank])),
  );

  for (const { key } of [stored[0], stored[77], stored.at(-1)!]) {
    const { recommend } = await server.data(
      `query ($query: [SeedInput!]!) {
        recommend(dataset: "demo", query: $query, options: { first: 3, precision: EXACT }) { results { key score source } }
      }`,
      { query: [{ domain, key }] },
    );
    expect(rows.filter((row) => row[domain] === key)).toMatchObject(
      recommend.results.map((result) => ({ ...result, score: expect.closeTo(result.score, 6) })),
    );
  }
});

test('many users of a small catalogue, whom threads rank on twins, get the rankings that the API gives', async () => {
  const users = 10_500;
  const log = generateLog({ events: 30_000, users, items: 150, tastes: 5, loyalty: 0.7, skew: 0.8, seed: 1 });
  const lines = Array.from(log.user, (user, event) => `u${user},i${log.item[event]}\n`);
  await server.cli(['import', save(`user,item\n${lines.join('')}`), '--dataset', 'many']);
  const client = new Client(server, 'many');
  const entities = Array.from({ length: 150 }, (_, item) => ({
    domain: 'item',
    key: `i${item}`,
    attributes: { shelf: `s${item % 7}` },
  }));
  await client.send(client.mutation('entitiesUpsert', 'entities', '[EntityInput!]!', entities));
  await client.send(
    client.mutation('entitiesHide', 'entities', '[EntityRefInput!]!', [{ domain: 'item', key: 'i0' }]),
  );
  const factors = [
    { domains: ['user'], weight: 3 },
    { domains: ['item.shelf'], weight: 1 },
  ];
  const rules = { caps: [{ attribute: 'shelf', max: 1 }] };
  await client.saveRecommender({ name: 'shelved', target: 'item', factors, rules });

  const rows = await exported('many', '--recommender', 'shelved', '--first', '3');
  const keys = Array.from({ length: users }, (_, user) => `u${user}`).sort();
  expect(rows.map((row) => row.user)).toEqual(keys.flatMap((key) => [key, key, key]));
  for (let index = 0; index < users; index += 499) {
    const call = client.ranking('shelved', [{ user: keys[index] }], { first: 3, precision: 'EXACT' });
    const { results } = await client.send(call);
    expect(rows.slice(3 * index, 3 * index + 3)).toMatchObject(
      results.map(({ key, score }) => ({ key, score: expect.closeTo(score, 6) })),
    );
  }
});

test('a domain that cannot be listed is refused with the choices', async () => {
  const { code, stderr } = await server.cli(['export', '--dataset', 'demo', '--for', 'dow']);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('--for: user, item') });
});
