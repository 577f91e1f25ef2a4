import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { realData } from '../support/realData.js';
import { startServer, type TestServer } from '../support/startServer.js';

const cases = JSON.parse(readFileSync(realData('expected/walk.json'), 'utf8'));
const datasetOf = (log) => log.split('.')[0];
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  for (const log of new Set<string>(cases.map((each) => each.log))) {
    const { code, stderr } = await server.cli(['import', realData('data', log), '--dataset', datasetOf(log)]);
    if (code !== 0) throw new Error(stderr);
  }
}, 180_000);
afterAll(() => server.stop());

test('there are 21 cases', () => expect(cases).toHaveLength(21));

test.each(cases)('agrees with igraph: $name', async (expected) => {
  const { log, target, factors, damping, query, excludeSeen, results } = expected;
  const dataset = datasetOf(log);
  const saved = await server.data(
    `mutation ($dataset: String!, $input: RecommenderInput!) {
      recommenderSave(dataset: $dataset, input: $input) { userErrors { message } }
    }`,
    { dataset, input: { name: 'paper', target, factors, damping, excludeSeen } },
  );
  expect(saved.recommenderSave.userErrors).toEqual([]);

  const { recommend } = await server.data(
    `query ($dataset: String!, $query: [SeedInput!]!) {
      recommend(dataset: $dataset, recommender: "paper", query: $query,
                options: { first: 15, fallback: false, precision: EXACT }) {
        results { key score }
        errorBound
      }
    }`,
    { dataset, query },
  );
  expect(recommend.errorBound).toBeLessThanOrEqual(1e-6);
  expect(recommend.results.map(({ key }) => key)).toEqual(results.map(({ key }) => key));
  recommend.results.forEach(({ score }, place) =>
    expect(Math.abs(score - results[place].score)).toBeLessThan(1e-6),
  );
});

test('the command line gives what the API gives', async () => {
  const { stdout } = await server.cli(['recommend', '--dataset', 'retail', '--json', 'user=13047']);
  const { recommend } = await server.data(`{
    recommend(dataset: "retail", query: [{ domain: "user", key: "13047" }], options: { precision: EXACT }) {
      results { key source }
    }
  }`);
  expect(recommend.results.map(({ source }) => source)).toEqual(Array(10).fill('MODEL'));
  expect(JSON.parse(stdout).results).toMatchObject(recommend.results);
});
