import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { type ServerOptions, startServer, type TestServer } from '../support/startServer.js';

let server: TestServer;
const others: TestServer[] = [];
beforeAll(async () => {
  server = await startServer();
});
afterEach(() => Promise.all(others.splice(0).map((other) => other.stop())));
afterAll(() => server.stop());

async function another(options: ServerOptions) {
  others.push(await startServer(options));
  return others.at(-1)!;
}

const post = (url: string, body: unknown, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

async function signIn(body: unknown, at = server, headers = {}) {
  const response = await post(`${at.url}/session`, body, headers);
  const header = response.headers.get('set-cookie') ?? '';
  return { status: response.status, header, cookie: header.split(';')[0] };
}

/** The name of the key that a cookie stands for, or the code of the refusal. */
async function whoIs(cookie: string, at = server, headers = {}) {
  const response = await post(`${at.url}/graphql`, { query: '{ viewer { name } }' }, { cookie, ...headers });
  const { data, errors } = JSON.parse(await response.text());
  return data?.viewer.name ?? errors[0].extensions.code;
}

test('a key gives a cookie that holds no key, is not stored, and ends on signing out', async () => {
  const key = await server.createKey({ name: 'ann', scopes: ['READ'] });
  const { status, header, cookie } = await signIn({ key });
  expect(status).toBe(204);
  expect(header).toMatch(/Max-Age=43200; Path=\/; HttpOnly; SameSite=Strict$/);
  expect(header).not.toContain(key.slice(4));
  expect(JSON.stringify(await server.db.sql`SELECT * FROM session`)).not.toContain(cookie.split('=')[1]);
  expect(await whoIs(`other=1; ${cookie}`)).toBe('ann');
  expect(await whoIs(cookie, server, { authorization: `Bearer ${server.adminKey}` })).toBe('admin');

  const out = await fetch(`${server.url}/session`, { method: 'DELETE', headers: { cookie } });
  expect(out.headers.get('set-cookie')).toContain('Max-Age=0');
  expect(await whoIs(cookie)).toBe('UNAUTHENTICATED');
});

test.each([
  [{ key: 'wrong' }, 401],
  [{ key: '' }, 401],
  [{ token: 'a\0' }, 401],
  [{ key: 1 }, 400],
  [{}, 400],
  [null, 400],
])('%j is refused with %i', async (body, status) => {
  expect(await signIn(body)).toMatchObject({ status, header: '' });
});

test('the cookie is Secure behind https', async () => {
  const { header } = await signIn({ key: server.adminKey }, server, { 'x-forwarded-proto': 'https' });
  expect(header).toContain('; Secure');
});

test('a session ends when it or its key expires, and when its key is revoked', async () => {
  for (const end of [
    () => server.db.sql`UPDATE session SET expires_at = now() - interval '1 second'`,
    () => server.db.sql`UPDATE api_key SET expires_at = now() - interval '1 second'`,
    async () => {
      const { keys } = await server.data('{ keys { nodes { id } } }');
      await server.data('mutation ($id: ID!) { keyRevoke(id: $id) { __typename } }', keys.nodes.at(-1));
    },
  ]) {
    const { cookie } = await signIn({ key: await server.createKey({ name: 'bo', scopes: ['READ'] }) });
    expect(await whoIs(cookie)).toBe('bo');
    await end();
    expect(await whoIs(cookie)).toBe('UNAUTHENTICATED');
  }
});

test("other origins' pages can neither use nor begin a session", async () => {
  const { cookie } = await signIn({ key: server.adminKey });
  expect(await whoIs(cookie, server, { origin: server.url })).toBe('admin');
  expect(await whoIs(cookie, server, { 'sec-fetch-site': 'same-origin' })).toBe('admin');
  for (const headers of [
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    expect(await whoIs(cookie, server, headers)).toBe('FORBIDDEN');
    expect((await signIn({ key: server.adminKey }, server, headers)).status).toBe(403);
  }
});

test('a session works on a replica, unless it stands for another MEANDER_ADMIN_KEY', async () => {
  const ofKey = await signIn({ key: await server.createKey({ name: 'cy', scopes: ['READ'] }) });
  const ofOperator = await signIn({ key: server.adminKey });
  const same = await another({ database: server.database, env: { MEANDER_ADMIN_KEY: server.adminKey } });
  const changed = await another({ database: server.database });
  expect(await whoIs(ofOperator.cookie, same)).toBe('admin');
  expect(await whoIs(ofKey.cookie, changed)).toBe('cy');
  expect(await whoIs(ofOperator.cookie, changed)).toBe('UNAUTHENTICATED');
});

test("the demo's link works once and expires, and its cookie sits beside another installation's", async () => {
  const options = { args: ['--demo'], env: { MEANDER_ADMIN_KEY: undefined } };
  const tokenOf = ({ output }: TestServer) => /\/#token=(\w+)/.exec(output.stdout)![1];
  expect(server.output.stdout).not.toContain('#token');
  const demo = await another(options);
  const tries = await Promise.all([1, 2, 3].map(() => signIn({ token: tokenOf(demo) }, demo)));
  expect(tries.map(({ status }) => status).sort()).toEqual([204, 401, 401]);

  const theirs = tries.find(({ status }) => status === 204)!.cookie;
  const ours = (await signIn({ key: await server.createKey({ name: 'di', scopes: ['READ'] }) })).cookie;
  expect(await whoIs(`${ours}; ${theirs}`, demo)).toBe('admin');
  expect(await whoIs(`${theirs}; ${ours}`, server)).toBe('di');

  const later = await startServer({ ...options, database: demo.database });
  try {
    const token = tokenOf(later);
    expect(await whoIs(`${theirs.split('=')[0]}=${token}`, later)).toBe('UNAUTHENTICATED');
    await demo.db.sql`UPDATE session SET expires_at = expires_at - interval '15 minutes 1 second'`;
    expect((await signIn({ token }, later)).status).toBe(401);
  } finally {
    await later.stop();
  }
});
