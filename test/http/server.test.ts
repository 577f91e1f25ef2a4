import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { limits } from '../../src/platform/limits.js';
import { startServer, type TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function post(body: string, headers = {}) {
  const response = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `bearer ${server.adminKey}`, ...headers },
    body,
  });
  const text = await response.text();
  expect(text).not.toMatch(/stacktrace|node_modules/);
  return [response.status, JSON.parse(text).errors?.[0].extensions.code];
}

const typename = JSON.stringify({ query: '{ __typename }' });

test.each(['/healthz', '/readyz'])('%s needs no key', async (path) => {
  expect((await fetch(server.url + path)).status).toBe(200);
});

test.each(['', 'Bearer', 'Bearer wrong', 'Basic YTpi'])(
  '"Authorization: %s" opens nothing',
  async (authorization) => {
    for (const body of [typename, JSON.stringify({ query: getIntrospectionQuery() }), 'not JSON']) {
      expect(await post(body, { authorization })).toEqual([401, 'UNAUTHENTICATED']);
    }
  },
);

test('any key may read the schema', async () => {
  const key = await server.createKey({ scopes: ['RECORD'] });
  expect(
    buildClientSchema(await server.data(getIntrospectionQuery(), {}, key)).getType('Viewer'),
  ).toBeDefined();
});

test('there is no landing page, no GET and no cross-origin access', async () => {
  const headers = {
    accept: 'text/html',
    origin: 'https://example.com',
    authorization: `Bearer ${server.adminKey}`,
  };
  for (const method of ['GET', 'OPTIONS']) {
    const response = await fetch(`${server.url}/graphql?query={__typename}`, { method, headers });
    expect(response.status).toBe(404);
    expect(response.headers.get('access-control-allow-origin')).toBeNull();
    expect(await response.text()).toContain('POST /graphql');
  }
});

test.each([
  ['{"query":', 400, 'BAD_REQUEST'],
  ['', 400, 'BAD_REQUEST'],
  ['null', 400, 'BAD_REQUEST'],
  ['{}', 400, 'BAD_REQUEST'],
  [`[${typename}]`, 400, 'BAD_REQUEST'],
  ['{"query":""}', 400, 'BAD_REQUEST'],
  ['{"query":"{ __typename }","variables":[]}', 400, 'BAD_REQUEST'],
  ['{"query":"{ __typename }","operationName":1}', 400, 'BAD_REQUEST'],
  ['{"query":"{ __typename }","operationName":"Other"}', 400, 'OPERATION_RESOLUTION_FAILURE'],
  ['{"query":"{ __typename }","operationName":null,"variables":null}', 200, undefined],
  ['{"query":"{"}', 400, 'GRAPHQL_PARSE_FAILED'],
  ['{"query":"{ nothing }"}', 400, 'GRAPHQL_VALIDATION_FAILED'],
  ['{"query":"query ($n: Int!) { keys(first: $n) { __typename } }"}', 400, 'BAD_USER_INPUT'],
  [
    '{"query":"query ($n: Int) { keys(first: $n) { __typename } }","variables":{"n":null}}',
    200,
    'BAD_USER_INPUT',
  ],
  ['{"query":"{ __typename }","variables":{"__proto__":{},"constructor":{"prototype":1}}}', 200, undefined],
])('the body %s gives %i %s', async (body, status, code) => {
  expect(await post(body)).toEqual([status, code]);
});

test('a body that is not marked as JSON is refused', async () => {
  expect(await post(typename, { 'content-type': 'text/plain' })).toEqual([415, 'BAD_REQUEST']);
});

test('a body is taken up to the limit, and refused past it', async () => {
  expect(await post(typename.padEnd(limits.bodyBytes))).toEqual([200, undefined]);
  expect(await post(typename.padEnd(limits.bodyBytes + 1))).toEqual([413, 'LIMIT_EXCEEDED']);
});

test('bad variables are the caller’s mistake, however many', async () => {
  const mutation = 'mutation ($input: KeyInput!) { keyCreate(input: $input) { secret } }';
  const input = { name: 'a', expiresAt: 'soon', scopes: Array(100).fill('ROOT') };
  const { errors } = await server.request(mutation, { input });
  expect(new Set(errors!.map(({ extensions }) => extensions.code))).toEqual(new Set(['BAD_USER_INPUT']));
});

test('an error names its code and field', async () => {
  const { errors } = await server.request('{ keys(first: -1) { __typename } }');
  expect(errors).toMatchObject([
    { path: ['keys'], extensions: { code: 'BAD_USER_INPUT', field: ['first'] } },
  ]);
});

test('an internal error is logged without the key, and shown bare', async () => {
  const key = await server.createKey({ scopes: ['READ'] });
  await server.db.sql`ALTER TABLE api_key RENAME TO mislaid`;
  const inResolver = await server.request('{ keys { __typename } }');
  const inAuthentication = await server.request('{ __typename }', {}, key);
  await server.db.sql`ALTER TABLE mislaid RENAME TO api_key`;

  const bare = { message: 'Internal error.', extensions: { code: 'INTERNAL_SERVER_ERROR' } };
  expect(inResolver.errors).toEqual([{ ...bare, path: ['keys'], locations: expect.any(Array) }]);
  expect(inAuthentication.errors).toEqual([bare]);
  await waitUntil(() => server.output.stderr.split('A request failed').length === 3);
  expect(server.output.stderr).toContain('api_key');
  for (const secret of [key, server.adminKey]) expect(server.output.stderr).not.toContain(secret);
  expect(await server.data('{ __typename }', {}, key)).toEqual({ __typename: 'Query' });
});
