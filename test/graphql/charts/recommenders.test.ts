import { beforeEach, expect, test } from '@jest/globals';
import { eventOf, item, type Log, useLog } from '../../support/useLog.js';

let log: Log;
useLog((each) => (log = each));

const inMonth = (month, userKey, itemKey, weight = 1) =>
  eventOf(userKey, itemKey, { time: `2020-0${month}-10T00:00:00Z`, weight });
const chart = { period: 'MONTH', periods: 4, k: 2, durability: 0.75 };
const factors = [{ domains: ['user'], weight: 1 }];
const saveRecommender = (name, rest = {}) =>
  log.shop.change('recommenderSave', { input: { name, target: 'item', factors, ...rest } });
async function ranked(user, options = {}) {
  const query = `query ($dataset: String!, $user: String, $options: RankingOptions) {
    recommendInContext(dataset: $dataset, user: $user, options: $options) { results { key score source } }
  }`;
  return (await log.server.data(query, { dataset: log.shop.name, user, options })).recommendInContext.results;
}
const keysOf = (results) => results.map(({ key }) => key);

beforeEach(async () => {
  await saveRecommender('items');
  await log.record(
    ...[1, 2, 3, 4].map((month) => inMonth(month, 'bob', 'steady', 3)),
    ...[1, 2, 3].map((month) => inMonth(month, 'cy', 'almost', 2)),
    inMonth(4, 'dee', 'fad', 100),
    // The present month, which is not over.
    ...['ann', 'eve'].map((key) => inMonth(5, key, 'new', 10)),
    inMonth(5, 'eve', 'newer', 9),
  );
});

test('a durable chart fills a list before popularity does, under the same rules', async () => {
  expect(keysOf(await ranked(null))).toEqual(['fad', 'new', 'steady', 'newer', 'almost']);
  await log.shop.change('recommenderUpdate', {
    recommender: 'items',
    input: { rules: { fallbackCharts: [chart] } },
  });
  await log.shop.change('recommenderUpdate', { recommender: 'items', input: { rules: { pins: [] } } });
  expect((await ranked(null)).slice(0, 3)).toMatchObject([
    { key: 'steady', score: 1, source: 'FALLBACK' },
    { key: 'almost', score: 0.75 },
    { key: 'fad' },
  ]);
  expect(keysOf(await ranked('bob'))).toEqual(['almost', 'fad', 'new', 'newer']);
  await log.write('entitiesHide', { entities: [item('steady')] });
  expect(keysOf(await ranked(null, { first: 2 }))).toEqual(['almost', 'fad']);
});

test('a bias toward a chart is one toward its targets, and follows the log', async () => {
  await log.shop.change('biasSave', { input: { name: 'classics', entities: [], chart, strength: 0.5 } });
  const expectTargets = async (weights) => {
    const entities = Object.entries(weights).map(([key, weight]) => ({ ...item(key), weight }));
    const leaning = await ranked('ann', { biases: ['classics'], fallback: false });
    expect(leaning).toEqual(
      await ranked('ann', { inlineBiases: [{ name: 'same', entities, strength: 0.5 }], fallback: false }),
    );
    expect(keysOf(leaning)).toEqual(expect.arrayContaining(Object.keys(weights)));
  };
  await expectTargets({ steady: 4, almost: 3 });
  await log.record(inMonth(2, 'dee', 'fad', 5), inMonth(3, 'dee', 'fad', 5));
  await expectTargets({ steady: 4, fad: 3 });
});

test('a chart is checked where it is saved', async () => {
  const bias = { name: 'b', entities: [], strength: 0.5 };
  expect(await log.shop.refusal('biasSave', { input: { ...bias, chart: { ...chart, k: 0 } } })).toMatchObject(
    { field: 'input.chart.k' },
  );
  expect(
    await log.shop.refusal('biasSave', { input: { ...bias, chart, entities: [item('a')] } }),
  ).toMatchObject({ field: 'input.entities' });
  const input = { rules: { fallbackCharts: [{ ...chart, durability: 0 }] } };
  expect(await log.shop.refusal('recommenderUpdate', { recommender: 'items', input })).toMatchObject({
    field: 'input.rules.fallbackCharts.0.durability',
  });
});

test("recommenders' pages are joined as charts are", async () => {
  await saveRecommender('classics', { rules: { fallbackCharts: [chart] } });
  const combine = (recommenders, key?) =>
    log.server.request(
      `query ($dataset: String!, $recommenders: [String!]!) {
        recommendCombined(dataset: $dataset, recommenders: $recommenders, query: [], options: { first: 3 }) {
          rankings { recommender ranking { results { key } } }
          aggregates(methods: [BORDA]) { results { key entity { key } } }
        }
      }`,
      { dataset: log.shop.name, recommenders },
      key,
    );
  const { rankings, aggregates } = (await combine(['items', 'classics'])).data.recommendCombined;
  expect(rankings.map(({ ranking }) => keysOf(ranking.results).join())).toEqual([
    'fad,new,steady',
    'steady,almost,fad',
  ]);
  expect(aggregates.map(({ results }) => keysOf(results))).toEqual([['fad', 'steady', 'almost', 'new']]);

  expect((await combine(['items', 'users'])).errors[0].message).toMatch(/same domain/);
  const bound = await log.server.createKey({ scopes: ['RECOMMEND'], recommenders: ['items', 'users'] });
  for (const names of [['items', 'classics'], ['users']])
    expect((await combine(names, bound)).errors[0].extensions.code).toBe('FORBIDDEN');
});
