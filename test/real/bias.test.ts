import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { requestRanking } from '../support/ranking/requestRanking.js';
import { realData } from '../support/realData.js';
import { startServer, type TestServer } from '../support/startServer.js';

const file = realData('data/retail.csv.gz');
const rows = gunzipSync(readFileSync(file))
  .toString()
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split(','));
/** Evenly through a column's sorted keys, which has nothing to do with how the calibration draws. */
function spread(column: number, count: number) {
  const keys = [...new Set(rows.map((row) => row[column]))].sort();
  return Array.from({ length: count }, (_, index) => keys[Math.floor(((index + 0.5) * keys.length) / count)]);
}
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  const { code, stderr } = await server.cli(['import', file, '--dataset', 'retail']);
  if (code !== 0) throw new Error(stderr);
  const saved = await server.data(
    `mutation ($entities: [SeedInput!]!) {
      paper: recommenderSave(dataset: "retail", input: {
        name: "paper", target: "item", factors: [{ domains: ["user"], weight: 1 }]
      }) { userErrors { message } }
      bias: biasSave(dataset: "retail", input: { name: "promotion", entities: $entities, share: 0.2 }) {
        userErrors { message }
      }
    }`,
    { entities: spread(1, 20).map((key) => ({ domain: 'item', key })) },
  );
  expect(saved).toEqual({ paper: { userErrors: [] }, bias: { userErrors: [] } });
}, 180_000);
afterAll(() => server.stop());

// A few groups change wholly and most hardly at all, so their mean needs many to settle.
const GROUPS = 600;
const members = spread(0, 5 * GROUPS);
const requests = {
  recommendInContext: spread(0, 300).map((user) => ({ user })),
  recommendForGroup: Array.from({ length: GROUPS }, (_, index) => ({
    users: members.filter((_, member) => member % GROUPS === index),
  })),
  // Neighbouring rows are mostly of one invoice.
  recommendFromItems: Array.from({ length: 100 }, (_, index) => ({
    items: rows.slice(index * 3900, index * 3900 + 5).map((row) => row[1]),
  })),
};

// `items` is the starter: low damping, a discount, a trend, context and repeats. `paper` has none of them.
describe.each(['paper', 'items'])('under %s', (recommender) => {
  test.each(Object.keys(requests))(
    'a share of 0.2 changes 1.5 to 2.5 of the top 10 of %s',
    async (operation) => {
      let changes = 0;
      for (const request of requests[operation]) {
        const [plain, biased] = await Promise.all(
          [[], ['promotion']].map(async (biases) => {
            const args = { dataset: 'retail', recommender, ...request, options: { biases } };
            return (await requestRanking(server, operation, args)).data.ranking.results.map(({ key }) => key);
          }),
        );
        changes += biased.filter((key) => !plain.includes(key)).length;
      }
      const mean = changes / requests[operation].length;
      console.log(`${operation} under ${recommender}: ${mean.toFixed(2)} of the top 10 changed`);
      expect(mean).toBeGreaterThanOrEqual(1.5);
      expect(mean).toBeLessThanOrEqual(2.5);
    },
  );
});
