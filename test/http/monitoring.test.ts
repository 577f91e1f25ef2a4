import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Link } from '../faults/Link.js';
import { useServers } from '../faults/useServers.js';
import { createShop } from '../support/createShop.js';
import { jobClient } from '../support/jobClient.js';
import { metricsOf } from '../support/metricsOf.js';
import { post } from '../support/post.js';
import type { TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';

const servers = useServers();
const typename = { query: '{ __typename }' };
const recording = (name: string, user: string, item: string) =>
  `mutation { eventsRecord(dataset: "${name}", events: [{ entities: [{ domain: "user", key: "${user}" }, { domain: "item", key: "${item}" }] }]) { count } }`;
const ranking = (name: string, user: string) =>
  `{ recommendInContext(dataset: "${name}", user: "${user}") { results { source } } }`;

async function linesAbout({ output }: TestServer, id: string) {
  const lines = () =>
    output.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter(({ requestId }) => requestId === id);
  await waitUntil(() => lines().some(({ route }) => route));
  return lines();
}

test('the metrics count what was served, need a key for all datasets, and take no label from a caller', async () => {
  const server = await servers.start({ args: ['--jobs', '0'] });
  const { name } = await createShop(server);
  for (const [user, item] of [
    ['ann', 'tea'],
    ['bob', 'tea'],
    ['bob', 'jam'],
    ['cy', 'oil'],
  ])
    await server.data(recording(name, user, item));
  for (const user of ['ann', 'nobody']) await server.data(ranking(name, user));
  await server.request(ranking('invented', 'ann'));
  await fetch(`${server.url}/invented`, { method: 'PUT' });
  await jobClient(server).startImport(name, 'user,item\nann,tea\n');

  const metrics = await metricsOf(server);
  expect(metrics).toMatchObject({
    [`meander_results_total{dataset="${name}",source="MODEL"}`]: 1,
    [`meander_results_total{dataset="${name}",source="FALLBACK"}`]: 1 + 3,
    [`meander_ranking_duration_seconds_count{dataset="${name}"}`]: 2,
    'meander_request_duration_seconds_count{route="/graphql"}': 8,
    'meander_request_errors_total{code="NOT_FOUND"}': 2,
    'meander_jobs{state="queued"}': 1,
    meander_compute_queue_depth: 0,
    meander_database_up: 1,
  });
  expect(metrics[`meander_graph_bytes{dataset="${name}"}`]).toBeGreaterThan(0);
  expect(Object.keys(metrics).join()).not.toContain('invented');
  const page = readFileSync(new URL('../../docs/monitoring.md', import.meta.url), 'utf8');
  const namesIn = (text: string) =>
    new Set(text.replace(/_(bucket|sum|count)\b/g, '').match(/\bmeander_\w+/g));
  expect(namesIn(page)).toEqual(namesIn(Object.keys(metrics).join()));

  const keys = [
    'wrong',
    await server.createKey({ scopes: ['RECOMMEND'] }),
    await server.createKey({ scopes: ['READ'], dataset: name }),
    await server.createKey({ scopes: ['READ'] }),
  ];
  const scrapes = keys.map((key) =>
    fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${key}` } }),
  );
  expect((await Promise.all(scrapes)).map(({ status }) => status)).toEqual([401, 403, 403, 200]);

  await server.data(`mutation { datasetDelete(dataset: "${name}") { deletedName } }`);
  expect(Object.keys(await metricsOf(server)).join()).not.toContain(name);
});

test('without its database, a server is ready for as long as it has graphs that may answer', async () => {
  const database = await servers.database();
  const link = await new Link(database).up();
  const env = { DATABASE_URL: link.url, MEANDER_OUTAGE_SECONDS: '4' };
  const [loaded, empty] = await Promise.all([
    servers.start({ database, env }),
    servers.start({ database, env }),
  ]);
  await loaded.data(ranking((await createShop(loaded)).name, 'ann'));
  const check = async ({ url }: TestServer, path = '/readyz') => {
    const response = await fetch(url + path);
    return `${response.status} ${(await response.json()).status}`;
  };

  link.down();
  expect(await Promise.all([check(loaded), check(empty)])).toEqual(['200 ok', '503 no database']);
  await waitUntil(async () => (await check(loaded)) === '503 stale');
  expect(await check(loaded, '/healthz')).toBe('200 ok');
  const metrics = await metricsOf(loaded);
  expect(metrics.meander_database_up).toBe(0);
  expect(metrics.meander_freshness_lag_seconds).toBeGreaterThan(4);

  await link.up();
  for (const server of [loaded, empty]) await waitUntil(async () => (await check(server)) === '200 ok');
});

test('a request has an id, which finds its errors in a log that holds no key', async () => {
  const server = await servers.start();
  const { name } = await createShop(server);
  const idOf = async (headers: object) => (await post(server, typename, headers)).headers.get('x-request-id');
  expect(await idOf({ 'x-request-id': 'quiet-1' })).toBe('quiet-1');
  const made = [
    await idOf({}),
    await idOf({ 'x-request-id': 'a "b"' }),
    await idOf({ authorization: 'Bearer hush-key' }),
  ];
  expect(new Set(made).size).toBe(3);
  for (const id of made) expect(id).toMatch(/^[\w-]+$/);
  expect(await linesAbout(server, made[2]!)).toMatchObject([{ status: 401, codes: ['UNAUTHENTICATED'] }]);

  // PostgreSQL quotes the failing row.
  await server.db.sql`ALTER TABLE entity ADD CONSTRAINT never CHECK (false) NOT VALID`;
  await post(server, { query: recording(name, 'hush-user', 'hush-item') }, { 'x-request-id': 'failed-1' });
  expect(await linesAbout(server, 'failed-1')).toMatchObject([
    { level: 'error', err: { code: '23514', constraint: 'never' } },
    { level: 'warn', route: '/graphql', fields: ['eventsRecord'], codes: ['INTERNAL_SERVER_ERROR'] },
  ]);

  await server.db.sql.begin(async (sql) => {
    await sql`LOCK TABLE api_key`;
    void post(server, { query: 'query hush { keys { nodes { id } } }' }, { 'x-request-id': 'slow-1' });
    await waitUntil(async () => (await metricsOf(server)).meander_requests_in_flight === 1);
    await sql`SELECT pg_sleep(1)`;
  });
  expect(await linesAbout(server, 'slow-1')).toMatchObject([
    { msg: 'A request was slow.', fields: ['keys'] },
  ]);

  await fetch(`${server.url}/downloads/hush?key=hush`, {
    headers: { cookie: 'a=hush', 'x-request-id': 'last' },
  });
  await linesAbout(server, 'last');
  expect(server.output.stderr).not.toMatch(new RegExp(`hush|quiet-1|${server.adminKey}`));
});

test('only the configured origins may call the API, and never with a cookie', async () => {
  const server = await servers.start({
    env: { MEANDER_CORS_ORIGINS: 'https://Shop.example/, http://localhost:3000' },
  });
  const allowed = async (origin: string, headers = {}) => {
    const asked = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const preflight = await fetch(`${server.url}/graphql`, { method: 'OPTIONS', headers: asked });
    const answers = [preflight, await post(server, typename, { origin, ...headers })];
    for (const answer of answers) expect(answer.headers.get('access-control-allow-credentials')).toBeNull();
    return answers.map((answer) => answer.headers.get('access-control-allow-origin'));
  };
  const shop = 'https://shop.example';
  expect(await allowed(shop)).toEqual([shop, shop]);
  expect(await allowed(shop, { authorization: 'Bearer wrong' })).toEqual([shop, shop]);
  expect(await allowed('https://shop.example.test')).toEqual([null, null]);
});
