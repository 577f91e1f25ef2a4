import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../support/startServer.js';
import { type Bench, figure, percent } from './Bench.js';
import { Client } from '../support/Client.js';
import { F1 } from './factorSets.js';
import { generateLog } from '../support/generateLog.js';
import { timePeers } from './timePeers.js';
import { timeWidth } from './timeWidth.js';
import { writeLog } from './writeLog.js';

const shapeOf = (events: number) => ({
  events,
  users: events / 50,
  items: 50_000,
  tastes: 60,
  loyalty: 0.7,
  skew: 0.9,
  seed: 7,
});

/** A generated log of 10 million events, and one of a tenth as many events and users, to show how costs grow. */
export async function large(bench: Bench) {
  const small = await measure(bench, 1_000_000, async () => {});
  const big = await measure(bench, 10_000_000, raceOn);
  bench.record('start to first answer, 10 M events', `${figure(big.start)} s`, 'under 10 s', big.start < 10);
  bench.record(
    'peak memory of the server, 10 M events, F1',
    `${figure(big.memory)} MB`,
    'under 1,000 MB',
    big.memory < 1000,
  );
  const growth = Object.keys(big).map((name) => [name, big[name] / small[name]] as const);
  const measured = growth.map(([name, ratio]) => `${name} ${figure(ratio)}x`).join(', ');
  bench.record(
    'growth from 1 M to 10 M events',
    measured,
    'at most 10x',
    growth.every(([, ratio]) => ratio <= 10),
  );
}

async function measure(bench: Bench, events: number, more: typeof raceOn) {
  const log = generateLog(shapeOf(events));
  const path = join(bench.folder, 'generated.csv');
  await writeLog(path, log);
  const database = await bench.createDatabase();
  const importing = await bench.command(database, ['import', path, '--dataset', 'generated']);
  const setUp = await startServer({ database });
  await new Client(setUp, 'generated').saveRecommender({ name: 'F1', target: 'item', factors: F1 });
  await setUp.stop();
  // A restart seldom comes straight after an import, whose aftermath would be timed with it.
  await database.db.sql`VACUUM event`;
  await database.db.sql`CHECKPOINT`;

  const started = performance.now();
  const server = await startServer({ database });
  try {
    const client = new Client(server, 'generated');
    const users = Array.from({ length: events / 50 }, (_, index) => `u${(index * 7919) % (events / 50)}`);
    await client.send(client.ranking('F1', [{ user: users[0] }]));
    const start = (performance.now() - started) / 1000;
    const callsAt = (precision, count) =>
      users.slice(0, count).map((user) => client.ranking('F1', [{ user }], { precision }));
    await sleep(1500);
    const [exact, balanced] = [
      await client.time(callsAt('EXACT', 30)),
      await client.time(callsAt('BALANCED', 450)),
    ];
    await Promise.all(callsAt('EXACT', 16).map((call) => client.send(call)));
    const memory =
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))![1]) * 1.024e-3;
    await more(bench, client, log, users, { exact, balanced });
    const items = [...new Set(log.item)].map((code) => `i${code}`);
    const name = `${events / 1e6} M events`;
    await timeWidth(bench, client, { name, users, items, year: 2024, requests: 60, hasInverse: false });
    return { import: importing, start, memory, EXACT: exact, BALANCED: balanced };
  } finally {
    await server.stop();
    await database.drop();
  }
}

async function raceOn(
  bench: Bench,
  client: Client,
  log: ReturnType<typeof generateLog>,
  users: string[],
  times,
) {
  const { results } = await client.send(
    client.ranking('F1', [{ user: users[0] }], { precision: 'EXACT', excludeSeen: false }),
  );
  const queries = users.slice(0, 3).map((user) => ({ user: Number(user.slice(1)) }));
  const columns = { user: log.user, item: log.item };
  const peer = await timePeers(bench, {
    columns,
    target: 'item',
    factors: F1,
    queries,
    best: results[0].score,
  });
  bench.recordRace('10 M events, EXACT', times.exact, peer, 10);
  bench.recordRace('10 M events, BALANCED', times.balanced, peer, 300);

  await client.saveRecommender({ name: 'discounted', target: 'item', factors: F1, popularityDiscount: 0.5 });
  for (const [name, work, target] of [
    ['F1', '', 0.95],
    ['discounted', ' with a discount of 0.5', 0.9],
  ] as const) {
    const recall = await client.recall((precision) =>
      users.slice(0, 80).map((user) => client.ranking(name, [{ user }], { precision })),
    );
    bench.record(
      `the share of the true top 10 that it finds${work}`,
      percent(recall),
      percent(target),
      recall >= target,
    );
  }
}
