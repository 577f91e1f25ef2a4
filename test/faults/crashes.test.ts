import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { openDatabase } from '../../src/platform/database/openDatabase.js';
import { readPostmaster } from '../../src/platform/postgres/readPostmaster.js';
import { jobClient } from '../support/jobClient.js';
import { expectAlike } from '../support/ranking/expectAlike.js';
import type { TestServer } from '../support/startServer.js';
import { waitUntil } from '../support/waitUntil.js';
import { eventOf, shopAt } from './shop.js';
import { useServers } from './useServers.js';

const servers = useServers();
const dataDir = mkdtempSync(join(tmpdir(), 'meander-faults-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

const BATCH = 20;

/** With its children, as a machine's crash would. */
function killPostgres() {
  const { pid } = readPostmaster(join(dataDir, 'postgres'))!;
  const children = execFileSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' })
    .trim()
    .split('\n');
  for (const each of [pid, ...children.map(Number)]) {
    try {
      process.kill(each, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }
}

async function withPrivate<Result>(use: (sql) => Promise<Result>) {
  const db = await openDatabase({ dataDir });
  return use(db.sql).finally(() => db.close());
}

/** Four clients, each batch under a user of its own. Two give ids and retry; two give none, and so never retry. */
function keepWriting(current: () => TestServer, dataset: string) {
  const state = { isDone: false, acknowledged: new Set<string>(), codes: new Set<string>(), failures: 0 };
  const clients = [0, 1, 2, 3].map(async (client) => {
    for (let batch = 0; !state.isDone; batch++) {
      const [user, hasIds] = [`c${client}-${batch}`, client < 2];
      const events = Array.from({ length: BATCH }, (_, index) =>
        eventOf(user, `i${(batch + index) % 30}`, hasIds ? { id: `${user}-${index}` } : {}),
      );
      do {
        const answer = await shopAt(current(), dataset)
          .tryRecord(events)
          .catch(() => null);
        for (const { extensions } of answer?.errors ?? []) state.codes.add(extensions.code);
        if (answer?.data?.eventsRecord.userErrors.length === 0) state.acknowledged.add(user);
        else await sleep(50, state.failures++);
      } while (hasIds && !state.acknowledged.has(user));
    }
  });
  return {
    state,
    async some() {
      const goal = state.acknowledged.size + 20;
      await waitUntil(() => state.acknowledged.size >= goal);
    },
    stop: () => ((state.isDone = true), Promise.all(clients)),
  };
}

test.each(['the server', 'PostgreSQL', 'both'])(
  'kill -9 of %s during writes loses and doubles no acknowledged event',
  async (victim) => {
    let server = await servers.startPrivate(dataDir);
    await (await shopAt(server, victim).create()).rank('u1');
    const writers = keepWriting(() => server, victim);
    try {
      for (let round = 0; round < 2; round++) {
        await writers.some();
        const stopped = victim !== 'PostgreSQL' && server.stop('SIGKILL');
        if (victim !== 'the server') killPostgres();
        if (await stopped) server = await servers.startPrivate(dataDir);
        await waitUntil(async () => !(await server.request('{ keys { nodes { id } } }')).errors);
      }
      await writers.some();
    } finally {
      await writers.stop();
    }

    const { acknowledged, codes, failures } = writers.state;
    expect(failures).toBeGreaterThan(0);
    expect([...codes].filter((code) => code !== 'UNAVAILABLE')).toEqual([]);
    const rows = await withPrivate(
      (sql) => sql`
        SELECT key, count(*)::int FROM event JOIN entity ON entity.id = ANY(entity_ids)
        WHERE key LIKE 'c%' AND dataset_id = (SELECT id FROM dataset WHERE name = ${victim}) GROUP BY key`,
    );
    const stored = new Map<string, number>(rows.map(({ key, count }) => [key, count]));
    expect([...acknowledged].filter((user) => !stored.has(user))).toEqual([]);
    expect([...new Set(stored.values())]).toEqual([BATCH]);

    if (victim === 'PostgreSQL')
      expectAlike(
        await shopAt(server, victim).rank('u1'),
        await shopAt(await servers.startPrivate(dataDir), victim).rank('u1'),
      );
  },
  120_000,
);

test('kill -9 of PostgreSQL at the last step of an import job leaves none of it, and then the job stores it all', async () => {
  const server = await servers.startPrivate(dataDir);
  await shopAt(server, 'imports').create([]);
  const jobs = jobClient(server);
  const rows = Array.from({ length: 5000 }, (_, row) => `u${row % 100},i${row % 77}\n`);
  const count = async (sql) =>
    (await sql`SELECT count(*)::int FROM event JOIN dataset ON id = dataset_id WHERE name = 'imports'`)[0]
      .count;

  await withPrivate(async (sql) => {
    let id;
    const holding = sql.begin(async (holder) => {
      await holder`LOCK change IN SHARE MODE`;
      id = await jobs.startImport('imports', `user,item\n${rows.join('')}`);
      await waitUntil(async () => (await sql`SELECT FROM pg_locks WHERE NOT granted`).length > 0);
      killPostgres();
    });
    await expect(holding).rejects.toBeDefined();
    await waitUntil(() => sql`SELECT`.then(Boolean, () => false));
    await waitUntil(async () => !(await server.request('{ jobs { nodes { id } } }')).errors);
    // This spares the wait until its worker is taken for dead.
    await sql`UPDATE job SET heartbeat_at = heartbeat_at - interval '15 seconds' WHERE attempts = 1`;
    // The second attempt would not add a row that the first had left.
    expect(await jobs.finished(id, 'state eventImport { addedCount }')).toEqual({
      state: 'SUCCEEDED',
      eventImport: { addedCount: rows.length },
    });
    expect(await count(sql)).toBe(rows.length);
  });
}, 120_000);
