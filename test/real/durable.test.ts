import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { askCharts } from '../graphql/charts/askCharts.js';
import { importBabyNames } from '../support/importBabyNames.js';
import { realData } from '../support/realData.js';
import { startServer, type TestServer } from '../support/startServer.js';

const cases = JSON.parse(readFileSync(realData('expected/durable.json'), 'utf8'));
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  const { code, stderr } = await server.cli(importBabyNames());
  if (code !== 0) throw new Error(stderr);
}, 600_000);
afterAll(() => server.stop());

test('there are 7 cases', () => expect(cases).toHaveLength(7));

test.each(cases)(
  'agrees with brute force: top $k from $from for $durability',
  async ({ results, ...rest }) => {
    const input = { domain: 'name', period: 'YEAR', ...rest };
    const { durable } = askCharts(server, 'names');
    // The second answer comes from the snapshots.
    expect([await durable(input), await durable(input)]).toEqual([results, results]);
  },
);
