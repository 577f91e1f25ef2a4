import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startServer, type TestServer } from '../support/startServer.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ args: ['--demo'] });
});
afterAll(() => server.stop());

async function exported(...flags: string[]) {
  const { stdout, stderr, code } = await server.cli([
    'export',
    '--dataset',
    'demo',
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
  const rows = await exported('--first', '3', ...(domain === 'user' ? [] : ['--for', domain]));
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

test('a domain that cannot be listed is refused with the choices', async () => {
  const { code, stderr } = await server.cli(['export', '--dataset', 'demo', '--for', 'dow']);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('--for: user, item') });
});
