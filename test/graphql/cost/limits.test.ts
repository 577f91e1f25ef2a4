import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { limits } from '../../../src/platform/limits.js';
import { createShop, type Shop } from '../../support/createShop.js';
import { requestRanking } from '../../support/ranking/requestRanking.js';
import { type Answer, startServer, type TestServer } from '../../support/startServer.js';

let server: TestServer;
let shop: Shop;
const many = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const eventOf = (keys: object) => ({
  entities: Object.entries(keys).map(([domain, key]) => ({ domain, key })),
});
const record = (events: object[]) =>
  server.request(
    'mutation ($name: String!, $events: [EventInput!]!) { eventsRecord(dataset: $name, events: $events) { userErrors { code } } }',
    { name: shop.name, events },
  );
const rank = (args: object) =>
  requestRanking(server, 'recommend', { dataset: shop.name, query: [], ...args });
const save = (input: object) =>
  shop.send('recommenderSave', {
    input: { name: 'tried', target: 'item', factors: [{ domains: ['user'], weight: 1 }], ...input },
  });
const codeOf = ({ data, errors }: Answer) =>
  errors?.[0].extensions.code ?? Object.values(data)[0].userErrors?.[0]?.code;
const chart = (days: number) =>
  server.request(`{ charts(dataset: "${shop.name}", input: {
    period: DAY, k: 1, from: "1990-01-01T00:00Z", to: "${new Date(Date.UTC(1990, 0, 1 + days)).toISOString()}"
  }) { periods { label } } }`);
const extras = many(6, (index) => `d${index}`);

beforeAll(async () => {
  server = await startServer();
  shop = await createShop(server);
  await shop.change('domainsAdd', { domains: extras });
  await record([eventOf({ user: 'u0', item: 'i0' })]);
});
afterAll(() => server.stop());

const subset = (index: number) => extras.filter((_, bit) => (index + 1) & (1 << bit));

test.each<[keyof typeof limits, (size: number) => Promise<Answer>]>([
  ['seeds', (size) => rank({ query: many(size, (index) => ({ domain: 'user', key: `u${index}` })) })],
  ['pageSize', (first) => rank({ options: { first } })],
  ['pageSize', (first) => server.request(`{ keys(first: ${first}) { nodes { id } } }`)],
  ['keysPerList', (size) => rank({ options: { exclude: many(size, String) } })],
  ['factors', (size) => save({ factors: many(size, (index) => ({ domains: subset(index), weight: 1 })) })],
  ['batchSize', (size) => record(many(size, () => eventOf({ user: 'busy', item: 'i0' })))],
  ['keyLength', (size) => record([eventOf({ user: '語'.repeat(size), item: 'i0' })])],
  ['keyLength', (size) => rank({ query: [{ domain: 'user', key: '語'.repeat(size) }] })],
  ['chartPeriods', chart],
  ['queryAliases', (size) => server.request(`{ ${many(size, (index) => `a${index}: viewer { name }`)} }`)],
])('%s is served at its limit, and refused just past it', async (name, send) => {
  expect(codeOf(await send(limits[name]))).toBeUndefined();
  expect(codeOf(await send(limits[name] + 1))).toBe('LIMIT_EXCEEDED');
});

test('damping is served at its limit, and refused just past it', async () => {
  expect(codeOf(await save({ damping: limits.maxDamping }))).toBeUndefined();
  expect(
    codeOf(await rank({ recommender: 'tried', query: [{ domain: 'user', key: 'u0' }] })),
  ).toBeUndefined();
  expect(codeOf(await save({ damping: limits.maxDamping + 1e-9 }))).toBe('LIMIT_EXCEEDED');
  expect(codeOf(await save({ damping: 0 }))).toBe('BAD_USER_INPUT');
});

test('seeds may combine into as many nodes as the limit, and not one more', async () => {
  const side = Math.ceil(Math.sqrt(limits.restartNodes + 1));
  const pair = (index: number) =>
    eventOf({ d0: `${index % side}`, d1: `${Math.floor(index / side)}`, item: 'i0' });
  const events = many(limits.restartNodes, pair);
  while (events.length > 0) await record(events.splice(0, limits.batchSize));
  await save({ name: 'pairs', factors: [{ domains: ['d0', 'd1'], weight: 1 }] });
  const query = ['d0', 'd1'].flatMap((domain) => many(side, (index) => ({ domain, key: `${index}` })));

  expect(codeOf(await rank({ recommender: 'pairs', query }))).toBeUndefined();
  await record([pair(limits.restartNodes)]);
  expect(codeOf(await rank({ recommender: 'pairs', query }))).toBe('LIMIT_EXCEEDED');
});

test('a list that is far longer than it was taken to be stops the answer', async () => {
  const entities = many(limits.seeds, (index) => ({ domain: 'item', key: `i${index}` }));
  for (const name of many(16, (index) => `bias${index}`))
    await shop.change('biasSave', { input: { name, strength: 0.1, entities } });
  const ask = (width: number) =>
    server.request(`{ dataset(name: "${shop.name}") { biases { entities { ${'key '.repeat(width)} } } } }`);
  const fits = Math.floor(limits.answerCost / (16 * limits.seeds));
  expect((await ask(fits)).errors).toBeUndefined();
  expect((await ask(fits + 1)).errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }]);
});
