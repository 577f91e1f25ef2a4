import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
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
const users = spread(0, 300);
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

// `items` is the starter: low damping, a discount, a trend, context and repeats. `paper` has none of them.
test.each(['paper', 'items'])(
  'a share of 0.2 changes 1.5 to 2.5 of the top 10 under %s',
  async (recommender) => {
    const changes: number[] = [];
    let strength;
    for (const user of users) {
      const [plain, biased] = await Promise.all(
        [[], ['promotion']].map(async (biases) => {
          const args = { dataset: 'retail', recommender, user, options: { biases } };
          return (await requestRanking(server, 'recommendInContext', args)).data.ranking;
        }),
      );
      changes.push(
        biased.results.filter(({ key }) => !plain.results.some((each) => each.key === key)).length,
      );
      [{ strength }] = biased.biases;
    }
    const mean = changes.reduce((sum, count) => sum + count) / users.length;
    const spreadOut = Array.from(
      { length: 11 },
      (_, count) => changes.filter((each) => each === count).length,
    );
    console.log(
      `${recommender}: strength ${strength}, mean ${mean}, users with 0 to 10 changes ${spreadOut}`,
    );
    expect(mean).toBeGreaterThanOrEqual(1.5);
    expect(mean).toBeLessThanOrEqual(2.5);
  },
);
