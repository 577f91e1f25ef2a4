import { execFileSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { packagedBinaries } from '../../../src/platform/postgres/packagedBinaries.js';
import { readPostmaster } from '../../../src/platform/postgres/readPostmaster.js';
import { waitUntil } from '../../support/waitUntil.js';

const scratch = mkdtempSync(join(tmpdir(), 'meander-cluster-'));
chmodSync(scratch, 0o755);
const dataDir = join(scratch, 'data');
const cluster = join(dataDir, 'postgres');
const users = [];

afterEach(() => Promise.all(users.splice(0).map((user) => user.leave())));
afterAll(() => rmSync(scratch, { recursive: true }));

async function use(folder, { uid = '', env = {} } = {}) {
  const child = fork(new URL('clusterUser.js', import.meta.url), [folder, uid], {
    env: { ...process.env, ...env },
    execArgv: [],
  });
  const exited = once(child, 'exit');
  const reply = async () => {
    const [{ rows, error }] = await once(child, 'message');
    if (error) throw new Error(error);
    return rows;
  };
  const user = {
    query: (statement) => (child.send(statement), reply()),
    leave: () => (child.connected && child.disconnect(), exited),
    kill: () => (child.kill('SIGKILL'), exited),
  };
  await reply();
  users.push(user);
  return user;
}

const addDataset = (user, name) =>
  user.query(`INSERT INTO dataset (name, time_zone) VALUES ('${name}', 'UTC')`);
const datasets = async (user) => (await user.query('SELECT name FROM dataset')).map(({ name }) => name);

test('processes that start at once share one cluster, and only the last one out stops it', async () => {
  const [first, ...others] = await Promise.all([use(dataDir), use(dataDir), use(dataDir)]);
  const { pid } = readPostmaster(cluster);
  await addDataset(first, 'shared');
  expect(await first.leave()).toEqual([0, null]);

  for (const user of others) expect(await datasets(user)).toContain('shared');
  expect(readPostmaster(cluster).pid).toBe(pid);
  await Promise.all(others.map((user) => user.leave()));
  expect(readPostmaster(cluster)).toBeUndefined();
});

test('the cluster is durable, in UTF-8, on no port, and closed to other users', async () => {
  const user = await use(dataDir, { env: { PGPORT: '1', PGSSLMODE: 'require', PGDATA: scratch } });
  const settings = Object.fromEntries(
    (await user.query('SELECT name, setting FROM pg_settings')).map(({ name, setting }) => [name, setting]),
  );
  expect(settings).toMatchObject({
    fsync: 'on',
    synchronous_commit: 'on',
    full_page_writes: 'on',
    server_encoding: 'UTF8',
    listen_addresses: '',
  });
  expect(await user.query(`SELECT lower('ÉЖ')`)).toEqual([{ lower: 'éж' }]);
  for (const folder of [dataDir, cluster]) expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test('a cluster left running by a killed process is adopted, and then stopped', async () => {
  await (await use(dataDir)).kill();
  const { pid } = readPostmaster(cluster);
  const heir = await use(dataDir);
  expect(readPostmaster(cluster).pid).toBe(pid);
  await heir.leave();
  expect(readPostmaster(cluster)).toBeUndefined();
});

test('a process restarts a PostgreSQL that is killed under it, and still counts as using it', async () => {
  const user = await use(dataDir);
  await addDataset(user, 'acknowledged');
  const killed = readPostmaster(cluster).pid;
  process.kill(killed, 'SIGKILL');
  await waitUntil(() => {
    const postmaster = readPostmaster(cluster);
    return postmaster?.ready === true && postmaster.pid !== killed;
  });
  await waitUntil(async () => (await datasets(user).catch(() => [])).includes('acknowledged'));

  const { pid } = readPostmaster(cluster);
  await (await use(dataDir)).leave();
  expect(readPostmaster(cluster).pid).toBe(pid);
});

test('after a crash of everything, a start needs no help, even when the old process id is in use', async () => {
  const user = await use(dataDir);
  await addDataset(user, 'survivor');
  await user.kill();
  process.kill(readPostmaster(cluster).pid, 'SIGKILL');
  const { uid, gid } = statSync(cluster);
  const bystander = spawn('sleep', ['60'], { uid, gid });
  const pidFile = join(cluster, 'postmaster.pid');
  writeFileSync(pidFile, readFileSync(pidFile, 'utf8').replace(/^\d+/, String(bystander.pid)));
  try {
    expect(await datasets(await use(dataDir))).toContain('survivor');
  } finally {
    bystander.kill();
  }
});

test('a copy of the folder opens at a long path with odd characters, inside a closed folder', async () => {
  const user = await use(dataDir);
  await addDataset(user, 'moved');
  await user.leave();
  const parent = mkdtempSync(join(scratch, 'closed-'));
  const copy = join(parent, `my data, 100% "é": ${'long '.repeat(30)}`);
  execFileSync('cp', ['-R', dataDir, copy]);
  expect(await datasets(await use(copy))).toContain('moved');
  expect(statSync(parent).mode & 0o777).toBe(0o700);
});

test('an ordinary user gets a cluster, and an interrupted first start leaves nothing behind', async () => {
  const folder = join(scratch, 'with space');
  const draft = join(folder, 'postgres-unfinished-abcdef');
  mkdirSync(draft, { recursive: true });
  const uid = process.getuid() === 0 ? '65534' : '';
  if (uid) chownSync(folder, 65534, 65534);
  expect(await (await use(folder, { uid })).query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  expect(existsSync(draft)).toBe(false);
});

test('a cluster of another major version is refused with what to install, and is left alone', async () => {
  const folder = join(scratch, 'old');
  mkdirSync(join(folder, 'postgres'), { recursive: true });
  writeFileSync(join(folder, 'postgres/PG_VERSION'), '99\n');
  await expect(use(folder)).rejects.toThrow(
    /written by PostgreSQL 99, but this machine has \d+.*Install PostgreSQL 99/,
  );
  expect(readdirSync(join(folder, 'postgres'))).toEqual(['PG_VERSION']);
});

test('a data folder that cannot be made is named', async () => {
  const file = join(scratch, 'file');
  writeFileSync(file, '');
  await expect(use(file)).rejects.toThrow(`Cannot use the data folder ${file}`);
});

const packaged = packagedBinaries();
(packaged ? test : test.skip)('the packaged binaries run a cluster', async () => {
  const PATH = [packaged.unpackInto(join(scratch, 'binaries')), process.env.PATH].join(delimiter);
  const user = await use(join(scratch, 'packaged'), { env: { PATH } });
  const [{ server_version }] = await user.query('SHOW server_version');
  expect(parseInt(server_version)).toBe(packaged.major);
});
