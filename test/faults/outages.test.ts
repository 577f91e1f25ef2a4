import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import type { TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';
import { Link } from './Link.js';
import { eventOf, shopAt } from './shop.js';
import { useServers } from './useServers.js';

const servers = useServers();
const unavailable = { errors: [{ extensions: { code: 'UNAVAILABLE' } }] };

async function startLinked(env = {}) {
  const database = await servers.database();
  const link = await new Link(database).up();
  const server = await servers.start({ database, env: { DATABASE_URL: link.url, ...env } });
  const shop = await shopAt(server).create();
  const key = await server.createKey({ scopes: ['RECOMMEND', 'RECORD'] });
  return { link, server, shop, key, before: await shop.tryRank('u1', key) };
}

/** Returns a function that sends a query as the signed-in browser would. */
async function signIn({ url }: TestServer, key: string) {
  const post = (path: string, body: object, cookie = '') =>
    fetch(url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: url, cookie },
      body: JSON.stringify(body),
    });
  const [cookie] = (await post('/session', { key })).headers.get('set-cookie')!.split(';');
  return async (query: string) => JSON.parse(await (await post('/graphql', { query }, cookie)).text());
}

test('without the database, rankings go on for known callers, all else is UNAVAILABLE, and it recovers', async () => {
  const { link, server, shop, key, before } = await startLinked();
  await shopAt(server, 'unloaded').create();
  const [unused, revoked] = [
    await server.createKey({ scopes: ['READ'] }),
    await server.createKey({ name: 'old', scopes: ['READ'] }),
  ];
  const asBrowser = await signIn(server, key);
  expect(await asBrowser(shop.rankingOf('u1'))).toEqual(before);
  expect(await shop.tryRank('u1', revoked)).toEqual(before);
  await server.db.sql`UPDATE api_key SET revoked_at = now() WHERE name = 'old'`;
  await sleep(2000);

  link.down();
  // Past the time for which a look-up is trusted.
  await sleep(1000);
  expect(await shop.tryRank('u1', key)).toEqual(before);
  expect(await asBrowser(shop.rankingOf('u1'))).toEqual(before);
  for (const refused of [
    () => shop.tryRank('u1', unused),
    () => shop.tryRank('u1', revoked),
    () => shop.tryRecord([eventOf('new', 'i1')], key),
    () => shopAt(server, 'unloaded').tryRank('u1'),
    () => server.request('{ keys { nodes { name } } }'),
    () => server.request('mutation { keyCreate(input: { name: "a", scopes: [READ] }) { secret } }'),
  ])
    expect(await refused()).toMatchObject(unavailable);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);

  await shopAt(await servers.start({ database: server.database })).record([eventOf('meanwhile', 'i1')]);
  await link.up();
  await waitUntil(() => shop.knows('meanwhile'));
  expect(await shop.record([eventOf('new', 'i1')])).toBe(1);
  expect(await shop.tryRank('u1', revoked)).toMatchObject({
    errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
  });
  expect(server.output.stderr.match(/Cannot follow the log/g)).toHaveLength(1);
});

test('past MEANDER_OUTAGE_SECONDS nothing answers from memory, until the database is back', async () => {
  const { link, server, shop, key, before } = await startLinked({ MEANDER_OUTAGE_SECONDS: '2' });
  link.down();
  await sleep(2100);
  expect(await shop.tryRank('u1')).toMatchObject(unavailable);
  expect(await server.request('{ viewer { name } }', {}, key)).toMatchObject(unavailable);
  expect([
    (await fetch(`${server.url}/readyz`)).status,
    (await fetch(`${server.url}/healthz`)).status,
  ]).toEqual([503, 200]);

  await link.up();
  await waitUntil(async () => !(await shop.tryRank('u1', key)).errors);
  expect(await shop.tryRank('u1', key)).toEqual(before);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});

test('a database that falls silent counts as away, and its dead connections are replaced', async () => {
  const { link, server, shop, key, before } = await startLinked();
  link.silence();
  const [write, read] = [
    shop.tryRecord([eventOf('new', 'i1')]),
    server.request('{ keys { nodes { name } } }'),
  ];
  expect([await write, await read]).toMatchObject([unavailable, unavailable]);
  expect(await shop.tryRank('u1', key)).toEqual(before);

  await link.up();
  await waitUntil(async () => !(await shop.tryRecord([eventOf('new', 'i1', { id: 'once' })], key)).errors);
  expect(await shop.knows('new')).toBe(true);
});

test('a write that committed succeeds, though the database goes before this server has caught up', async () => {
  const { link, shop } = await startLinked();
  [link.failsAfter, link.dropsNotifications] = ['last-words', true];
  expect(await shop.record([eventOf('new', 'i1', { id: 'last-words' })])).toBe(1);
  expect(await shop.tryRecord([eventOf('next', 'i1')])).toMatchObject(unavailable);
  await link.up();
  await waitUntil(() => shop.knows('new'));
});
