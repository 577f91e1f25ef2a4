import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { writeLog } from '../bench/writeLog.js';
import { generateLog } from '../support/generateLog.js';
import { metricsOf } from '../support/metricsOf.js';
import { post } from '../support/post.js';
import { expectAlike } from '../support/ranking/expectAlike.js';
import { waitUntil } from '../support/waitUntil.js';
import { eventOf, randomEvents, shopAt } from './shop.js';
import { useServers } from './useServers.js';

const servers = useServers();
const scratch = mkdtempSync(join(tmpdir(), 'meander-faults-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function startWithFaults(env = {}) {
  const folder = mkdtempSync(join(scratch, 'orders-'));
  const NODE_OPTIONS = `--import ${new URL('threadFaults.js', import.meta.url).href}`;
  const server = await servers.start({ env: { NODE_OPTIONS, THREAD_FAULTS: folder, ...env } });
  const isMet = (task: string) => existsSync(join(folder, `${task}.met`));
  return {
    server,
    isMet,
    order(task: string, fault: 'crash' | 'hold' | '') {
      rmSync(join(folder, `${task}.met`), { force: true });
      writeFileSync(join(folder, task), fault);
    },
    met: (task: string) => waitUntil(() => isMet(task)),
    async load(events: number, users: number) {
      const path = join(folder, 'log.csv');
      await writeLog(
        path,
        generateLog({ events, users, items: 300, tastes: 5, loyalty: 0.5, skew: 0.5, seed: 1 }),
      );
      expect(await server.cli(['import', path, '--dataset', 'shop'])).toMatchObject({ code: 0 });
    },
  };
}

test('a crashed thread costs only its own query, and a crashed build leaves the previous version serving', async () => {
  const { server, order, met } = await startWithFaults();
  // Large enough for threads, and with too many items for an inverse.
  const shop = await shopAt(server).create(randomEvents(60_000, 3000, 15_000));
  await shop.save('walk');
  const before = await shop.rank('u1', 'walk');

  order('conjugateGradients', 'crash');
  const { errors } = await server.request(shop.rankingOf('u2', 'walk'));
  expect(errors).toMatchObject([{ message: 'Internal error.' }]);
  order('conjugateGradients', '');
  expect((await shop.rank('u2', 'walk')).results).toHaveLength(10);

  order('buildGraph', 'crash');
  await shop.save('walk', 'saturation: 0.5');
  await met('buildGraph');
  expect(await shop.rank('u1', 'walk')).toEqual(before);
  order('buildGraph', '');
  await waitUntil(async () => (await shop.rank('u1', 'walk')).recommenderVersion === 2);
});

test('a full compute queue sheds the next query, answers health checks, and then serves those that waited', async () => {
  const { server, order } = await startWithFaults();
  const shop = await shopAt(server).create(randomEvents(60_000, 3000, 15_000));
  await shop.save('walk');
  const before = await shop.rank('u1', 'walk');
  const hundredFrom = (start: number) =>
    Array.from(
      { length: 100 },
      (_, at) => `a${at}: ${shop.rankingOf(`u${start + at}`, 'walk').slice(1, -1)}`,
    );

  order('conjugateGradients', 'hold');
  const waiting = Array.from({ length: 11 }, (_, part) =>
    post(server, { query: `{${hundredFrom(part * 100)}}` }),
  );
  try {
    await waitUntil(async () => (await metricsOf(server)).meander_compute_queue_depth === 1000);
    const next = await post(server, { query: shop.rankingOf('u1', 'walk') });
    expect(next).toMatchObject({ status: 503, code: 'OVERLOADED', retryAfter: '1' });
    for (const path of ['/healthz', '/readyz']) expect((await fetch(server.url + path)).status).toBe(200);
  } finally {
    order('conjugateGradients', '');
  }
  expect((await Promise.all(waiting)).map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(200),
    503,
  ]);
  expect(await shop.rank('u1', 'walk')).toEqual(before);
});

test("when the log's present moves, the previous day's graphs serve and follow until the new ones are built", async () => {
  const { server, order, isMet, load } = await startWithFaults();
  const shop = await shopAt(server).create();
  await load(201_000, 2000);
  await shop.save('dated', 'windowDays: 200, eventHalfLifeDays: 30, trend: 1');
  const before = await shop.rank('u1', 'dated');
  const graphBytes = async () => (await metricsOf(server))['meander_graph_bytes{dataset="shop"}'];
  const bytesBefore = await graphBytes();

  // Enough events to move the present by a month, which share nothing with the others.
  const later = (user: string, item: string) => eventOf(user, item, { time: '2025-02-01T12:00:00Z' });
  order('buildGraph', 'crash');
  await shop.record(Array.from({ length: 300 }, () => later('other', 'apart')));
  const keysOf = ({ results }) => results.map(({ key }) => key);
  expect(keysOf(await shop.rank('u1', 'dated'))).toEqual(keysOf(before));
  await waitUntil(() => server.output.stderr.includes("The previous day's serves on"));

  order('buildGraph', 'hold');
  // Only a query makes it try again.
  await waitUntil(async () => (await shop.rank('u1', 'dated')) && isMet('buildGraph'));
  await shop.record([later('late', 'i1')]);
  expect((await shop.rank('late', 'dated')).results[0].source).toBe('MODEL');

  order('buildGraph', '');
  const expected = await shopAt(await servers.start({ database: server.database })).rank('u1', 'dated');
  const isMoved = ({ results }) => Math.abs(results[0].score / expected.results[0].score - 1) < 1e-3;
  expect(isMoved(before)).toBe(false);
  await waitUntil(async () => isMoved(await shop.rank('u1', 'dated')));
  expectAlike(await shop.rank('u1', 'dated'), expected);
  expect(await graphBytes()).toBeLessThan(1.5 * bytesBefore);
});

test('a version or an import that outgrows the memory budget leaves the previous graph serving', async () => {
  const { server, load } = await startWithFaults({ MEANDER_GRAPH_MEMORY_MB: '8' });
  const times = (index: number) => ({ time: new Date(index * 3_600_000).toISOString() });
  const shop = await shopAt(server).create(
    randomEvents(20_000, 2000, 300).map((event, index) => ({ ...event, ...times(index) })),
  );
  await shop.save('walk');
  const before = await shop.rank('u1', 'walk');

  const parts = ['hour', 'dow', 'month', 'year', 'daypart', 'season', 'quarter', 'half', 'weekend'];
  await shop.save('walk', '', parts.map((part) => `{ domains: ["user", "${part}"], weight: 1 }`).join());
  await waitUntil(() => server.output.stderr.includes('The previous version serves on'));
  expect(await shop.rank('u1', 'walk')).toEqual(before);

  await shop.save('walk');
  await shop.rank('u1', 'walk');
  await load(300_000, 5000);
  await waitUntil(() => server.output.stderr.includes('Its last copy serves on'));
  expectAlike(await shop.rank('u1', 'walk'), before);
});

test('through a large import the old copy serves and follows, even past a crash, until graphs and fits are ready', async () => {
  const { server, order, met, load } = await startWithFaults();
  const shop = await shopAt(server).create();
  await shop.save('ease', 'method: EASE');
  const [before] = [await shop.rank('u1'), await shop.rank('u1', 'ease')];

  order('buildGraph', 'crash');
  order('fitMethod', 'hold');
  await load(1_000_001, 5000);
  await waitUntil(() => server.output.stderr.includes('Its last copy serves on'));
  expectAlike(await shop.rank('u1'), before);
  order('buildGraph', '');
  await met('fitMethod');

  const hidden = before.results[0].key;
  await shop.hide(hidden);
  await shop.erase('u2');
  await shop.record([eventOf('late', 'i1')]);
  expect((await shop.rank('u1')).results.map(({ key }) => key)).not.toContain(hidden);
  expect([await shop.knows('late'), await shop.knows('u2'), await shop.knows('u4000')]).toEqual([
    true,
    false,
    false,
  ]);

  order('fitMethod', '');
  await waitUntil(() => shop.knows('u4000'));
  // Neither could answer now if it still had to build or fit.
  for (const task of ['buildGraph', 'fitMethod']) order(task, 'crash');
  const balanced = await server.data(shop.rankingOf('u4000', 'ease').replace('EXACT', 'BALANCED'));
  expect(balanced.recommend.results[0].source).toBe('MODEL');
  const swapped = await shop.rank('late');
  for (const task of ['buildGraph', 'fitMethod']) order(task, '');

  expect(await shop.knows('u2')).toBe(false);
  expectAlike(swapped, await shopAt(await servers.start({ database: server.database })).rank('late'));
}, 180_000);

test('a dataset that is too large for threads to read is refused before it is loaded', async () => {
  const server = await servers.start();
  const shop = await shopAt(server).create();
  await server.db.sql`UPDATE dataset SET event_count = 350000001`;
  expect((await shop.tryRank('u1')).errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }]);
});
