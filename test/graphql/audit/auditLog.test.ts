import { userInfo } from 'node:os';
import { expect, test } from '@jest/globals';
import { jobClient } from '../../support/jobClient.js';
import type { Shop } from '../../support/createShop.js';
import { post } from '../../support/post.js';
import type { TestServer } from '../../support/startServer.js';
import { useShop } from '../../support/useShop.js';

let shop: Shop;
let server: TestServer;
useShop((...given) => ([shop, server] = given));

async function entries(first: number, { key = server.adminKey, dataset = shop.name as string | null } = {}) {
  const query = `query ($dataset: String, $first: Int!) { auditLog(dataset: $dataset, first: $first) {
    nodes { author keyId channel reference dataset subject name action changes { field before after } }
  } }`;
  return (await server.data(query, { dataset, first }, key)).auditLog.nodes;
}
const deeds = async (...args: Parameters<typeof entries>) =>
  (await entries(...args)).map(({ action, subject, name }) => `${action} ${subject} ${name}`);
const damp = (damping: number, key?: string) =>
  shop.attempt('recommenderUpdate', { recommender: 'items', input: { damping } }, key);

test('a change is recorded with its author and its values, and a refused or idle one is not', async () => {
  await damp(0.6);
  const key = await server.createKey({ name: 'Marketing', scopes: ['EDIT'] });
  for (const damping of [0.7, 0.7, 7]) await damp(damping, key);
  const [latest, earlier] = await entries(2);
  expect(latest).toEqual({
    author: 'Marketing',
    keyId: expect.any(String),
    channel: 'API',
    reference: expect.any(String),
    dataset: shop.name,
    subject: 'RECOMMENDER',
    name: 'items',
    action: 'CHANGED',
    changes: [{ field: 'damping', before: '0.6', after: '0.7' }],
  });
  expect(earlier).toMatchObject({ author: 'admin', keyId: null });
});

test('the console, a command and a job each leave their mark', async () => {
  const key = await server.createKey({ name: 'Owner', scopes: ['ADMIN'] });
  const headers = { 'content-type': 'application/json' };
  const signedIn = await fetch(`${server.url}/session`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ key }),
  });
  const [cookie] = signedIn.headers.get('set-cookie')!.split(';');
  const query = `mutation { eventTypeSave(dataset: "${shop.name}", input: { name: "buy" }) { __typename } }`;
  await post(server, { query }, { cookie, authorization: '', 'x-request-id': 'click-1' });
  await server.cli(['keys', 'create', '--name', 'feed', '--scopes', 'record', '--dataset', shop.name]);
  expect(await entries(2)).toMatchObject([
    { author: userInfo().username, channel: 'COMMAND_LINE', subject: 'KEY', name: 'feed' },
    { author: 'Owner', channel: 'CONSOLE', reference: 'click-1', subject: 'EVENT_TYPE', name: 'buy' },
  ]);

  const jobs = jobClient(server, key);
  const id = await jobs.startImport('imported', 'user,item\nann,tea\n');
  await jobs.finished(id);
  const imported = await entries(50, { dataset: 'imported' });
  for (const entry of imported)
    expect(entry).toMatchObject({ author: 'Owner', channel: 'JOB', reference: id });
  expect(await deeds(50, { dataset: 'imported' })).toEqual(
    expect.arrayContaining(['CREATED DATASET imported', 'CREATED DOMAIN user', 'CREATED RECOMMENDER items']),
  );
});

test("no entity's key or attribute value is ever stored", async () => {
  const entity = { domain: 'item', key: 'hush' };
  const ref = '{ domain: "item", key: "hush" }';
  const mutate = (name: string, args: string) =>
    server.data(`mutation { ${name}(dataset: "${shop.name}", ${args}) { count } }`);
  await mutate('entitiesUpsert', `entities: [${ref}]`);
  await shop.change('biasSave', {
    input: { name: 'sale', strength: 0.1, entities: [entity], when: [{ domain: 'user', key: 'hush' }] },
  });
  await shop.change('derivedDomainSave', {
    input: { name: 'kind', source: 'user', groups: [{ name: 'hush', keys: ['hush'] }] },
  });
  const rules = {
    pins: [{ key: 'hush', position: 1 }],
    boosts: [{ keys: ['hush'], multiplier: 2 }],
    filters: [{ attribute: 'genre', in: ['hush'] }],
  };
  await shop.change('recommenderUpdate', { recommender: 'items', input: { rules } });
  await mutate('entitiesHide', `entities: [${ref}]`);
  await mutate('entityDelete', `entity: ${ref}`);
  await shop.change('biasDelete', { name: 'sale' });

  expect(await deeds(6)).toEqual([
    'DELETED BIAS sale',
    'ERASED ENTITIES null',
    'HIDDEN ENTITIES null',
    'CHANGED RECOMMENDER items',
    'CREATED DERIVED_DOMAIN kind',
    'CREATED BIAS sale',
  ]);
  expect((await entries(4))[3].changes).toContainEqual({
    field: 'rules.pins[0].key',
    before: null,
    after: null,
  });
  expect(JSON.stringify(await server.db.sql`SELECT * FROM audit_entry`)).not.toContain('hush');
});

test('a key sees only its own part, and entries outlive their dataset', async () => {
  const { name: dataset } = shop;
  const reader = await server.createKey({ scopes: ['READ'], dataset, recommenders: ['users'] });
  await damp(0.6);
  const seen = await entries(1000, { key: reader, dataset: null });
  expect(new Set(seen.map((entry) => entry.dataset))).toEqual(new Set([dataset]));
  expect(seen.filter(({ subject }) => /KEY|RECOMMENDER/.test(subject))).toMatchObject([{ name: 'users' }]);
  await expect(entries(1, { key: reader, dataset: 'theirs' })).rejects.toThrow('FORBIDDEN');

  await shop.change('datasetDelete', {});
  expect(await deeds(3)).toEqual([
    `DELETED DATASET ${dataset}`,
    'CHANGED RECOMMENDER items',
    'CREATED KEY test',
  ]);
  await server.data(
    `mutation { datasetCreate(input: { name: "${dataset}", domains: ["a"] }) { __typename } }`,
  );
  const heir = await server.createKey({ scopes: ['READ'], dataset });
  expect(await deeds(50, { key: heir })).toEqual(['CREATED DOMAIN a', `CREATED DATASET ${dataset}`]);
});
