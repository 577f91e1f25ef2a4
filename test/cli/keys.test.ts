import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startServer, type TestServer } from '../support/startServer.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const keys = (line: string) => server.cli(['keys', ...line.split(' ')]);

test('a running server takes a new key at once, and drops a revoked one within a second', async () => {
  const created = await keys(
    'create --name web --scopes recommend,Record --recommenders a,b --expires 2999-01-01T01:00+01',
  );
  const secret = created.stdout.trim();
  expect(await server.data('{ viewer { scopes recommenders expiresAt } }', {}, secret)).toEqual({
    viewer: {
      scopes: ['RECOMMEND', 'RECORD'],
      recommenders: ['a', 'b'],
      expiresAt: '2999-01-01T00:00:00.000Z',
    },
  });

  const [{ id }] = JSON.parse((await keys('list --json')).stdout);
  expect(await keys(`revoke ${id}`)).toMatchObject({ code: 0 });
  await sleep(1000);
  expect((await server.request('{ __typename }', {}, secret)).errors![0].extensions.code).toBe(
    'UNAUTHENTICATED',
  );
  expect((await keys('list')).stdout).toBe(
    'id  name  prefix      scopes            dataset  recommenders  status\n' +
      `1   web   ${secret.slice(0, 10)}  recommend,record  (all)    a,b           revoked\n`,
  );
});

test.each([
  ['create --name a --scopes root', 'Choose from: recommend, record, read, edit, admin.'],
  ['create --name a', '--scopes'],
  ['create --name a --scopes read --dataset nowhere', 'There is no dataset "nowhere".'],
  ['create --name a --scopes read --expires tomorrow', '2030-01-01T00:00:00Z'],
  ['revoke 99', 'No key has this id.'],
])('"keys %s" fails in one line', async (line, message) => {
  const { stdout, stderr, code } = await keys(line);
  expect({ stdout, code }).toEqual({ stdout: '', code: 1 });
  expect(stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
});
