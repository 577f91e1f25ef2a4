import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { fastify } from 'fastify';
import { consoleRoutes } from '../../src/http/consoleRoutes.js';

const root = mkdtempSync(join(tmpdir(), 'meander-console-'));
const [page, script] = ['<!doctype html><title>Meander</title>', 'export {};\n'.repeat(1000)];
const server = fastify({ forceCloseConnections: true });
let url: string;

beforeAll(async () => {
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'index.html'), page);
  writeFileSync(join(root, 'assets/main-abc.js'), script);
  url = await server.register(consoleRoutes, { root }).listen({ host: '127.0.0.1', port: 0 });
});
afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

test.each(['/', '/datasets/shop/data/a.b%2Fc?x=1', '/jobs'])(
  '%s is the page, under a strict policy',
  async (path) => {
    const response = await fetch(url + path, { headers: { accept: 'text/html' } });
    expect(await response.text()).toBe(page);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'public, max-age=0',
      'content-security-policy': expect.stringMatching(/^default-src 'none'; script-src 'self';/),
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
    });
  },
);

test.each(['gzip', 'br'])('an asset comes in %s, to be kept for good', async (encoding) => {
  const response = await fetch(`${url}/assets/main-abc.js`, { headers: { 'accept-encoding': encoding } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toBe(script);
});

test.each(['/assets/gone.js', '/assets/', '/assets/..%2F..%2Fpackage.json', '/assets/%00', '/favicon.ico'])(
  '%s is refused, and not for good',
  async (path) => {
    const response = await fetch(url + path);
    expect([400, 403, 404]).toContain(response.status);
    expect(response.headers.get('cache-control')).toBeNull();
  },
);
