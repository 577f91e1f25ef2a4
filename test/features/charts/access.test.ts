import { expect, test } from '@jest/globals';
import { Compute } from '../../../src/compute/Compute.js';
import { checkChart } from '../../../src/features/charts/checkChart.js';
import { findDurable } from '../../../src/features/charts/findDurable.js';
import { listCharts } from '../../../src/features/charts/listCharts.js';
import { retryOnLoss } from '../../../src/features/charts/retryOnLoss.js';
import { Replica } from '../../../src/features/live/Replica.js';
import { Model } from '../../../src/features/recommendations/Model.js';
import { Query } from '../../../src/features/recommendations/query/Query.js';
import { fallbackScores } from '../../../src/features/recommendations/scoring/fallbackScores.js';
import { createLogger } from '../../../src/platform/createLogger.js';

const domains = ['user', 'item', 'email', 'country'];
const rows = [
  ...['ann', 'cy', 'dee', 'ed', 'flo', 'gus'].map((name) => [name, 'tea', `${name}@x`, 'UK']),
  ...['bob', 'hal', 'ida', 'jo', 'kit'].map((name) => [name, 'wine', `${name}@x`, 'France']),
];
const input = { period: 'MONTH', from: new Date('2025-01-01'), to: new Date('2025-02-01'), k: 5 };
const keyWith = (scope, recommenders = null) => ({ scopes: new Set([scope]), recommenders });
const recommenderOn = (domain) => ({
  name: domain,
  target: 'item',
  factors: [{ domains: [domain], weight: 1 }],
  settings: { saturation: 0, windowDays: 0 },
  rules: { fallbackCharts: [], boosts: [] },
});

function replicaOf(copies = 1, recommenders = []) {
  const loggedDomains = domains.map((name, index) => ({ id: index + 1, name, attributes: [] }));
  const roles = { userDomain: 'user', itemDomain: 'item', derivedDomains: [], eventTypes: [] };
  const dataset = { id: 1, name: 'shop', timeZone: 'UTC', erasureSalt: 's', loggedDomains, ...roles };
  const replica = new Replica({ dataset, recommenders, biases: [] }, 0, new Compute(0), createLogger());
  const entities = new Map();
  const idOf = (key, column?) => {
    if (!entities.has(key)) entities.set(key, { id: entities.size + 1, domainId: column + 1, key });
    return entities.get(key).id;
  };
  const added = Array(copies)
    .fill(rows.map((row) => [row.map(idOf), Date.UTC(2025, 0, 5), 1, null, null]))
    .flat();
  replica.apply([{ added }], [...entities.values()]);
  return { replica, idOf };
}

async function charted(replica, caller, ...where) {
  const [{ entries }] = (await listCharts(replica, caller, { ...input, where })).list();
  return entries.map(({ key }) => key);
}

test('an erased entity leaves the charts while its events are still held', async () => {
  const { replica, idOf } = replicaOf();
  expect(await charted(replica, keyWith('READ'))).toEqual(['tea', 'wine']);
  replica.apply([{ entityIds: [idOf('tea')], rebuild: true }], []);
  expect(await charted(replica, keyWith('READ'))).toEqual(['wine']);
  const spec = checkChart(replica.configuration.dataset, input);
  expect(await findDurable(null, replica, spec, 1)).toMatchObject([{ key: 'wine', periods: 1 }]);
});

test('work that keeps losing entities ends in an error', async () => {
  await expect(retryOnLoss(async () => null)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});

const [bob, france] = [
  { domain: 'email', key: 'bob@x' },
  { domain: 'country', key: 'France' },
];

test.each([1, 50])(
  'with %i events a user, a RECOMMEND key charts a country but no address',
  async (copies) => {
    const { replica } = replicaOf(copies);
    expect(await charted(replica, keyWith('RECOMMEND'), france)).toEqual(['wine']);
    await expect(charted(replica, keyWith('RECOMMEND'), bob)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect(await charted(replica, keyWith('READ'), bob)).toEqual(['wine']);
  },
);

test('a key may ask within what its own recommenders read, but sees no one person', async () => {
  const { replica } = replicaOf(1, ['email', 'user'].map(recommenderOn));
  expect(await charted(replica, keyWith('RECOMMEND', ['email']), bob)).toEqual([]);
  await expect(charted(replica, keyWith('RECOMMEND', ['user']), bob)).rejects.toThrow(/within "email"/);
});

test("a RECOMMEND key's fallback follows a country but no address", async () => {
  const model = new Model(replicaOf().replica, recommenderOn('user'));
  const best = async (scope, seed) => {
    const query = new Query(model.querySetting, [{ ...seed, weight: 1 }], null);
    const { value: scores } = await fallbackScores(model, query, keyWith(scope)).next();
    return model.targets.keys[scores.indexOf(Math.max(...scores))];
  };
  expect(await best('RECOMMEND', france)).toBe('wine');
  expect(await best('RECOMMEND', bob)).toBe('tea');
  expect(await best('READ', bob)).toBe('wine');
});
