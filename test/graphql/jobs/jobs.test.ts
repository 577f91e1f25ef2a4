import { execFileSync } from 'node:child_process';
import { getPriority } from 'node:os';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { fileStore } from '../../../src/features/files/fileStore.js';
import { inImportTurn } from '../../../src/features/imports/store/inImportTurn.js';
import { jobStore } from '../../../src/features/jobs/store/jobStore.js';
import { jobClient } from '../../support/jobClient.js';
import { spawnCli } from '../../support/spawnCli.js';
import { startServer, type TestServer } from '../../support/startServer.js';
import { waitUntil } from '../../support/waitUntil.js';

const log = 'user,item\nann,tea\nbo,jam\n';
let server: TestServer;
let admin: ReturnType<typeof jobClient>;
const workers: ReturnType<typeof spawnCli>[] = [];

beforeAll(async () => {
  server = await startServer({ args: ['--jobs', '0'] });
  admin = jobClient(server);
});
afterEach(async () => {
  for (const { child, exited } of workers.splice(0)) {
    child.kill();
    await exited;
  }
});
afterAll(() => server.stop());

function startWorker() {
  workers.push(spawnCli(['worker'], { DATABASE_URL: server.databaseUrl }));
  return workers.at(-1)!;
}

/** An import of this dataset waits for as long as `use` runs. */
const holding = <Result>(dataset: string, use: () => Promise<Result>) =>
  inImportTurn(server.db, dataset, {}, use);

const untilWaiting = (id: string, attempt = 1) =>
  waitUntil(async () => {
    const { message, attempts } = await admin.job(id, 'message attempts');
    return attempts === attempt && message === 'Waiting for another import';
  });

const jobProcessOf = ({ child }: (typeof workers)[0]) =>
  Number(execFileSync('pgrep', ['-P', String(child.pid)]));
const cancel = (id: string, key?: string) =>
  server.request(`mutation { jobCancel(id: ${id}) { job { state } userErrors { code } } }`, {}, key);
const eventCountOf = async (name: string) =>
  (await server.data(`{ dataset(name: "${name}") { eventCount } }`)).dataset?.eventCount;

test('a job outlives a worker that is stopped and one that is killed, and its work is done once', async () => {
  const id = await admin.startImport('killed', log);
  await holding('killed', async () => {
    const stopped = startWorker();
    await untilWaiting(id);
    expect(getPriority(jobProcessOf(stopped))).toBeGreaterThanOrEqual(10);
    stopped.child.kill('SIGTERM');
    expect(await stopped.exited).toMatchObject({ code: 0, stderr: '' });
    expect(await admin.job(id)).toEqual({ state: 'QUEUED', error: null });

    const killed = startWorker();
    await untilWaiting(id, 2);
    killed.child.kill('SIGKILL');
    // Its standard error closes only once the job's process has gone too.
    await killed.exited;
  });
  expect(await admin.job(id)).toEqual({ state: 'RUNNING', error: null });
  await server.db.sql`UPDATE job SET heartbeat_at = heartbeat_at - interval '14 seconds'`;
  startWorker();
  expect(await admin.finished(id, 'state attempts')).toEqual({ state: 'SUCCEEDED', attempts: 3 });
  expect(await eventCountOf('killed')).toBe(2);
});

test('a worker that is stopping keeps up the heartbeat of a job that is slow to end', async () => {
  const worker = startWorker();
  await holding('slow', async () => {
    const id = await admin.startImport('slow', log);
    await untilWaiting(id);
    const job = jobProcessOf(worker);
    process.kill(job, 'SIGSTOP');
    try {
      worker.child.kill('SIGTERM');
      const beats = new Set();
      await waitUntil(async () => {
        const [{ at }] = await server.db.sql`SELECT heartbeat_at::text AS at FROM job WHERE id = ${id}`;
        return beats.add(at).size > 4;
      });
    } finally {
      process.kill(job, 'SIGCONT');
    }
    expect(await worker.exited).toMatchObject({ code: 0, stderr: '' });
    expect(await admin.job(id, 'state attempts')).toEqual({ state: 'QUEUED', attempts: 1 });
    await cancel(id);
  });
});

test('a job whose process dies three times fails', async () => {
  const worker = startWorker();
  await holding('doomed', async () => {
    const id = await admin.startImport('doomed', log);
    for (const attempt of [1, 2, 3]) {
      await untilWaiting(id, attempt);
      process.kill(jobProcessOf(worker), 'SIGKILL');
    }
    expect(await admin.finished(id)).toEqual({ state: 'FAILED', error: expect.stringContaining('3 times') });
  });
});

test('a queued job and a running one are cancelled, by a key that may', async () => {
  const queued = await admin.startImport('cancelled', log);
  const editor = await server.createKey({ scopes: ['EDIT'] });
  const stranger = await server.createKey({ scopes: ['ADMIN'], dataset: 'killed' });
  expect((await cancel(queued, editor)).errors![0].extensions.code).toBe('FORBIDDEN');
  expect((await cancel(queued, stranger)).data.jobCancel.userErrors).toEqual([{ code: 'NOT_FOUND' }]);
  expect((await cancel(queued)).data.jobCancel.job).toEqual({ state: 'CANCELLED' });

  startWorker();
  await holding('cancelled', async () => {
    const running = await admin.startImport('cancelled', log);
    await untilWaiting(running);
    await cancel(running);
    expect(await admin.finished(running)).toEqual({ state: 'CANCELLED', error: null });
  });
  expect(await admin.job(queued, 'attempts')).toEqual({ attempts: 0 });
  expect(await eventCountOf('cancelled')).toBeUndefined();
});

test('an internal error goes to the log alone', async () => {
  const worker = startWorker();
  await server.db.sql`ALTER TABLE import RENAME TO mislaid`;
  const job = await admin.finished(await admin.startImport('broken', log));
  await server.db.sql`ALTER TABLE mislaid RENAME TO import`;
  expect(job).toEqual({ state: 'FAILED', error: 'Internal error.' });
  await waitUntil(() => worker.output.stderr.includes('does not exist'));
});

test('a job that runs through an erasure keeps nothing that quotes its file', async () => {
  startWorker();
  const id = await holding('killed', async () => {
    const options = { events: { skipBadRows: true, weight: 'w' } };
    const id = await admin.startImport('killed', 'user,item,w\ncy,tea,1\ngone,jam,gone\n', options);
    await untilWaiting(id);
    await server.data(
      'mutation { entityDelete(dataset: "killed", entity: { domain: "user", key: "gone" }) { count } }',
    );
    return id;
  });
  const job = await admin.finished(id, 'files { url } result');
  expect(job).toMatchObject({ files: [], result: { rejectedCount: 1 } });
  expect(JSON.stringify(job)).not.toContain('gone');
});

test('erasing a key that is also a format, a column or a name harms no job', async () => {
  const erase = (key: string) =>
    server.data(
      `mutation { entityDelete(dataset: "killed", entity: { domain: "user", key: "${key}" }) { count } }`,
    );
  const eraseAll = () => Promise.all(['csv', 'CSV', '1', 'user', 'killed'].map(erase));
  startWorker();
  const done = await admin.startImport('killed', 'user,item\ndi,tea\n', {}, 'orders-2021.csv');
  const before = await admin.finished(done, 'fileName eventImport { addedCount }');
  expect(before).toEqual({ fileName: 'orders-2021.csv', eventImport: { addedCount: 1 } });
  const running = await holding('killed', async () => {
    const id = await admin.startImport('killed', 'user,item\ned,tea\n', {
      events: { user: '1', where: ['user!=fay'] },
    });
    await untilWaiting(id);
    await eraseAll();
    await erase('fay');
    expect(await server.db.sql`SELECT FROM job WHERE strpos(job::text, 'fay') > 0`).toHaveLength(0);
    return id;
  });
  expect(await admin.finished(running)).toEqual({ state: 'SUCCEEDED', error: null });
  expect(await admin.job(done, 'fileName eventImport { addedCount }')).toEqual(before);
  expect(await server.db.sql`SELECT FROM import WHERE 'orders-2021.csv' = ANY(file_names)`).toHaveLength(1);
  expect(await server.db.sql`SELECT FROM import WHERE strpos(import::text, 'fay') > 0`).toHaveLength(0);
});

test("old jobs and idle uploads are pruned, and a dataset's go with it", async () => {
  const { db } = server;
  const waiting = await admin.startImport('killed', log);
  const left = async () => [await db.prisma.job.count(), await db.prisma.storedFile.count()];
  const prune = () => jobStore.prune(db).then(() => fileStore.pruneUploads(db));
  const before = await left();
  await prune();
  expect(await left()).toEqual(before);

  await db.sql`UPDATE job SET finished_at = finished_at - interval '31 days'`;
  await db.sql`UPDATE stored_file SET created_at = created_at - interval '61 minutes'`;
  await prune();
  expect(await left()).toEqual([1, 1]);
  await server.data('mutation { datasetDelete(dataset: "killed") { __typename } }');
  expect(await left()).toEqual([0, 0]);
  expect(await admin.job(waiting)).toBeNull();
});
