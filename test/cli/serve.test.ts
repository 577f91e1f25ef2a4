import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createDataset } from '../../src/features/datasets/createDataset.js';
import { demoRequest } from '../../src/features/demo/demoRequest.js';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { runCli } from '../support/runCli.js';
import { type ServerOptions, startServer, type TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';

const viewer = '{ viewer { name } }';
const withoutKey = { env: { MEANDER_ADMIN_KEY: undefined } };
let database: TestDatabase;
let servers: TestServer[];

beforeEach(async () => {
  database = await createTestDatabase();
  servers = [];
});
afterEach(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await database.drop();
});

async function start(options: ServerOptions = {}) {
  const server = await startServer({ database, ...options });
  servers.push(server);
  return server;
}

const keyShownBy = ({ output }: TestServer) => /mdr_[\w-]+/.exec(output.stdout)?.[0];

async function pasteRequest({ output }: TestServer, env = {}) {
  const command = output.stdout.slice(output.stdout.indexOf('curl '));
  const { stdout } = await promisify(execFile)('sh', ['-c', command], {
    env: { PATH: process.env.PATH, ...env },
  });
  return JSON.parse(stdout);
}

test('of two first starts, one shows an admin key, and a later start says how to get another', async () => {
  const first = await Promise.all([start(withoutKey), start(withoutKey)]);
  const showing = first.filter(keyShownBy);
  expect(showing).toHaveLength(1);
  const key = keyShownBy(showing[0])!;
  expect(await pasteRequest(showing[0])).toEqual({ data: expect.any(Object) });
  expect(showing[0].output.stderr).not.toContain(key);

  const later = first.find((server) => !keyShownBy(server))!;
  const advice = /meander (keys create.*)\)/.exec(later.output.stdout)![1];
  const { stdout } = await later.cli(advice.split(' '));
  expect(await pasteRequest(later, { KEY: stdout.trim() })).toEqual({ data: expect.any(Object) });
  expect(await later.data(viewer, {}, key)).toEqual({ viewer: { name: 'admin' } });
});

test('MEANDER_ADMIN_KEY is neither printed nor stored, and stops working when unset', async () => {
  const server = await start();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  expect(await pasteRequest(server, { MEANDER_ADMIN_KEY: server.adminKey })).toEqual({
    data: expect.any(Object),
  });
  const { stdout, stderr, code } = await server.stop('SIGINT');
  expect(code).toBe(0);
  expect(stdout + stderr).not.toContain(server.adminKey);
  expect(await database.db.prisma.apiKey.count()).toBe(0);

  const next = await start({ env: { MEANDER_ADMIN_KEY: '' } });
  for (const key of [server.adminKey, '']) {
    expect((await next.request(viewer, {}, key)).errors![0].extensions.code).toBe('UNAUTHENTICATED');
  }
  expect(keyShownBy(next)).toBeDefined();
});

test('a taken port is a plain message, and does not use up the first key', async () => {
  const { port } = new URL((await start()).url);
  expect(await runCli(['serve'], { DATABASE_URL: database.url, PORT: port })).toEqual({
    stdout: '',
    stderr: `Port ${port} is already in use on 127.0.0.1. Stop what uses it, or choose another with --port.\n`,
    code: 1,
  });
  expect(await database.db.prisma.apiKey.count()).toBe(0);
});

test.each([
  ['--port', '65536', 'from 0 to 65535'],
  ['--port', 'http', 'from 0 to 65535'],
  ['--host', '', 'cannot be empty'],
])('%s "%s" is refused', async (flag, value, message) => {
  const result = await runCli(['serve', flag, value], { DATABASE_URL: database.url });
  expect(result).toEqual({ stdout: '', stderr: expect.stringContaining(message), code: 1 });
});

test('SIGTERM finishes a request in flight', async () => {
  const server = await start();
  const request = httpRequest(`${server.url}/graphql`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${server.adminKey}`,
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  await once(request, 'continue');
  const stopped = server.stop();
  await waitUntil(() =>
    fetch(`${server.url}/readyz`).then(
      ({ ok }) => !ok,
      () => true,
    ),
  );
  request.end(JSON.stringify({ query: viewer }));
  const [response] = await once(request, 'response');
  expect(JSON.parse((await response.toArray()).join(''))).toEqual({ data: { viewer: { name: 'admin' } } });
  expect((await stopped).code).toBe(0);
});

test.each([
  ['/readyz', 503, 'stopping'],
  ['/healthz', 200, 'ok'],
])('during a shutdown, %s on an open connection answers %i', async (path, code, status) => {
  const server = await start();
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  let received = '';
  socket.on('data', (bytes) => (received += bytes));
  // The second request has begun, so the connection is not closed as idle.
  socket.write(`GET /readyz HTTP/1.1\r\nhost: localhost\r\n\r\nGET ${path} HTTP/1.1\r\n`);
  await waitUntil(() => received.endsWith('{"status":"ok"}'));
  received = '';

  const stopped = server.stop();
  await waitUntil(() =>
    fetch(`${server.url}/healthz`).then(
      () => false,
      () => true,
    ),
  );
  socket.write('host: localhost\r\n\r\n');
  await once(socket, 'close');
  expect(received).toMatch(new RegExp(`^HTTP/1.1 ${code} .*"status":"${status}"`, 's'));
  expect((await stopped).code).toBe(0);
});

test('--demo loads the demo, and shows a request to it', async () => {
  const server = await start({ args: ['--demo'] });
  expect((await server.data('{ dataset(name: "demo") { eventCount } }')).dataset.eventCount).toBeGreaterThan(
    0,
  );
  expect(server.output.stdout).toContain(JSON.stringify({ query: demoRequest }));
});

test('--demo leaves a database with other datasets alone', async () => {
  await createDataset(database.db, { name: 'shop', domains: ['user', 'item'] });
  const server = await start({ args: ['--demo'] });
  expect(await server.data('{ datasets { name } }')).toEqual({ datasets: [{ name: 'shop' }] });
  expect(await pasteRequest(server, { MEANDER_ADMIN_KEY: server.adminKey })).toEqual({
    data: expect.any(Object),
  });
  expect(server.output.stderr).toContain('The demo was left out');
});
