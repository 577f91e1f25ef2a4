import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { limits } from '../../src/platform/limits.js';
import { startServer, type TestServer } from '../support/startServer.js';

const grant = 'name scopes dataset recommenders expiresAt';
const keyCreate = `mutation ($input: KeyInput!) {
  keyCreate(input: $input) { secret key { id prefix ${grant} } userErrors { code field } }
}`;
const keyRevoke = 'mutation ($id: ID!) { keyRevoke(id: $id) { key { revokedAt } userErrors { code } } }';
const keys = `query ($first: Int, $after: String) {
  keys(first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }
}`;

let server: TestServer;
const createDataset = (name: string) =>
  server.data(
    `mutation { datasetCreate(input: { name: "${name}", domains: ["user", "item"] }) { __typename } }`,
  );
const create = async (input: object, key?: string) =>
  (await server.data(keyCreate, { input: { name: 'test', scopes: ['READ'], ...input } }, key)).keyCreate;
const refusalOf = async (secret: string, on = server) =>
  (await on.request('{ __typename }', {}, secret)).errors?.[0].extensions.code;

beforeAll(async () => {
  server = await startServer();
  for (const name of ['shop', 'radio']) await createDataset(name);
});
afterAll(() => server.stop());

test('a key tells what it may do, and its secret is not stored', async () => {
  const input = {
    name: 'Zoë',
    dataset: 'shop',
    recommenders: ['items'],
    expiresAt: '2999-01-01T00:00:00.000Z',
  };
  const { secret, key } = await create({ ...input, scopes: ['EDIT', 'EDIT'] });
  expect(key).toMatchObject({ ...input, scopes: ['EDIT'], prefix: secret.slice(0, 10) });
  const { viewer } = await server.data(`{ viewer { ${grant} } }`, {}, secret);
  expect(viewer).toEqual({ ...input, scopes: ['RECOMMEND', 'READ', 'EDIT'] });
  expect(JSON.stringify(await server.db.sql`SELECT * FROM api_key`)).not.toContain(secret.slice(10));
  expect(await refusalOf(secret.slice(0, -1))).toBe('UNAUTHENTICATED');
});

test('null for a restriction is the same as none', async () => {
  const unrestricted = { dataset: null, recommenders: null, expiresAt: null };
  expect((await create(unrestricted)).key).toMatchObject(unrestricted);
});

test.each([
  [{ name: ' ' }, 'BAD_USER_INPUT', ['name']],
  [{ scopes: [] }, 'BAD_USER_INPUT', ['scopes']],
  [{ dataset: 'nowhere' }, 'NOT_FOUND', ['dataset']],
  [{ dataset: '' }, 'NOT_FOUND', ['dataset']],
  [{ dataset: 'a\0' }, 'NOT_FOUND', ['dataset']],
  [{ recommenders: [] }, 'BAD_USER_INPUT', ['recommenders']],
  [{ recommenders: ['a', 'a', 'b\0'] }, 'BAD_USER_INPUT', ['recommenders', '2']],
  [{ expiresAt: '2020-01-01T00:00:00Z' }, 'BAD_USER_INPUT', ['expiresAt']],
])('%j is a user error', async (input, code, field) => {
  expect(await create(input)).toEqual({
    secret: null,
    key: null,
    userErrors: [{ code, field: ['input', ...field] }],
  });
});

test('a revoked key ends at once here, and within a second on another server', async () => {
  const other = await startServer({ database: server.database });
  try {
    const { secret, key } = await create({});
    expect([await refusalOf(secret), await refusalOf(secret, other)]).toEqual([undefined, undefined]);
    const revoked = await server.data(keyRevoke, key);
    expect(await refusalOf(secret)).toBe('UNAUTHENTICATED');
    await sleep(1000);
    expect(await refusalOf(secret, other)).toBe('UNAUTHENTICATED');
    expect(await other.data(keyRevoke, key, other.adminKey)).toEqual(revoked);
  } finally {
    await other.stop();
  }
});

test('a key ends with its dataset, and does not open a new one of that name', async () => {
  await createDataset('brief');
  const { secret } = await create({ dataset: 'brief' });
  expect(await refusalOf(secret)).toBeUndefined();
  await server.data('mutation { datasetDelete(dataset: "brief") { __typename } }');
  await createDataset('brief');
  expect(await refusalOf(secret)).toBe('UNAUTHENTICATED');
});

test.each(['0', '1.5', '99999999999', 'mdr_x', ''])('revoking "%s" finds nothing', async (id) => {
  expect(await server.data(keyRevoke, { id })).toEqual({
    keyRevoke: { key: null, userErrors: [{ code: 'NOT_FOUND' }] },
  });
});

test('a restricted admin cannot make, see or revoke a wider key', async () => {
  const bounds = { dataset: 'radio', recommenders: ['a', 'b'], expiresAt: '2999-01-01T00:00:00Z' };
  const admin = await create({ ...bounds, scopes: ['ADMIN'] });
  for (const excess of [
    { dataset: null },
    { dataset: 'shop' },
    { dataset: 'nowhere' },
    { recommenders: null },
    { recommenders: ['a', 'c'] },
    { expiresAt: null },
    { expiresAt: '2999-01-01T00:00:01Z' },
  ]) {
    const input = { name: 'wider', scopes: ['READ'], ...bounds, ...excess };
    const { errors } = await server.request(keyCreate, { input }, admin.secret);
    expect(errors![0].extensions).toEqual({ code: 'FORBIDDEN', field: ['input', ...Object.keys(excess)] });
    if (input.dataset === 'nowhere') continue;
    const wider = await create(input);
    expect((await server.data(keyRevoke, wider.key, admin.secret)).keyRevoke.userErrors).toEqual([
      { code: 'NOT_FOUND' },
    ]);
    expect(await refusalOf(wider.secret)).toBeUndefined();
  }
  expect((await create({ ...bounds, recommenders: [] }, admin.secret)).secret).toBeNull();

  const narrower = await create({ ...bounds, recommenders: ['b'] }, admin.secret);
  expect((await server.data(keys, {}, admin.secret)).keys.nodes).toEqual([
    { id: admin.key.id },
    { id: narrower.key.id },
  ]);
  await server.data(keyRevoke, narrower.key, admin.secret);
  expect(await refusalOf(narrower.secret)).toBe('UNAUTHENTICATED');
});

test('pages hold every key once, however many that the caller cannot see lie between', async () => {
  const admin = await create({ scopes: ['ADMIN'], recommenders: ['paged'] });
  const rows = await server.db.sql`
    INSERT INTO api_key (name, digest, prefix, scopes, recommenders)
    SELECT 'bulk', n, '', '{READ}', CASE WHEN n % 700 = 0 THEN '{paged}'::text[] ELSE '{}' END
    FROM generate_series(1, 2800) n RETURNING id::text, recommenders`;
  const seen = [];
  for (let after = null, hasNextPage = true; hasNextPage;) {
    const page = (await server.data(keys, { first: 2, after }, admin.secret)).keys;
    seen.push(...page.nodes.map(({ id }) => id));
    ({ hasNextPage, endCursor: after } = page.pageInfo);
  }
  expect(seen).toEqual([admin.key.id, ...rows.filter((row) => row.recommenders.length).map(({ id }) => id)]);
  expect((await server.data(keys, { first: limits.pageSize })).keys.nodes).toHaveLength(limits.pageSize);
});

test.each([
  [{ first: limits.pageSize + 1 }, 'LIMIT_EXCEEDED'],
  [{ after: 'nonsense' }, 'BAD_USER_INPUT'],
  [{ after: btoa('1e99') }, 'BAD_USER_INPUT'],
])('the page %j is refused', async (variables, code) => {
  expect((await server.request(keys, variables)).errors![0].extensions).toEqual({
    code,
    field: Object.keys(variables),
  });
});
