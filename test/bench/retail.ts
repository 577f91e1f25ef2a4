import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random/seededRandom.js';
import { startServer } from '../support/startServer.js';
import { type Bench, figure, percent } from './Bench.js';
import { Client } from '../support/Client.js';
import { median } from '../support/median.js';
import { timeExport } from './exporting.js';
import { F1, F8 } from './factorSets.js';
import { readRetail, type Retail } from './readRetail.js';
import { timePeers } from './timePeers.js';
import { timeWidth } from './timeWidth.js';

const EXACT = { precision: 'EXACT' };
const LOAD_SECONDS = 8;
const WRITING_SECONDS = 30;

export async function retail(bench: Bench) {
  const log = readRetail();
  const database = await bench.createDatabase();
  await bench.command(database, ['import', log.path, '--dataset', 'retail']);
  const server = await startServer({ database });
  const client = new Client(server, 'retail');
  try {
    await race(bench, client, log, 'F1', F1, ({ user }) => ({ user }), [3, 30]);
    await race(
      bench,
      client,
      log,
      'F8',
      F8,
      ({ user, dow, half, quarter }) => ({ user, dow, half, quarter }),
      [4, 150],
    );
    const users = log.visits.map(({ user }) => user);
    await timeExport(bench, client, 'retail', users);
    await timeWidth(bench, client, {
      name: 'retail',
      users,
      items: log.items,
      year: 2011,
      requests: 600,
      hasInverse: true,
    });
    await underLoad(bench, client, log);
  } finally {
    await server.stop();
    await database.drop();
  }
}

async function race(
  bench: Bench,
  client: Client,
  log: Retail,
  name: string,
  factors,
  seedsOf,
  targets: number[],
) {
  const queries = log.visits.map(seedsOf);
  const calls = queries.map((seeds) => client.ranking(name, [seeds], EXACT));
  await client.saveRecommender({ name, target: 'item', factors });
  // Few enough to end before the inverse is ready.
  const before = await client.time(calls.slice(0, 150), 50);
  if ((await client.graphOf(name)).exactSolver !== 'CONJUGATE_GRADIENTS')
    throw new Error('The inverse came too soon.');
  bench.note(`${name}: the inverse took ${figure(await client.awaitInverse(name, calls[0]))} s more`);
  const after = await client.time(calls);

  const { results } = await client.send(client.ranking(name, [queries[0]], { ...EXACT, excludeSeen: false }));
  const job = {
    columns: log.columns,
    target: 'item',
    factors,
    queries: queries.slice(0, 21).map(log.codesOf),
  };
  const peer = await timePeers(bench, { ...job, best: results[0].score });
  bench.recordRace(`retail, ${name}, EXACT, while the inverse is built`, before, peer, targets[0]);
  bench.recordRace(`retail, ${name}, EXACT`, after, peer, targets[1]);
}

async function underLoad(bench: Bench, client: Client, log: Retail) {
  const callsAt = (precision) =>
    log.visits.map(({ user }) => client.ranking('F1', [{ user }], { precision }));
  await client.awaitInverse('F1', callsAt('EXACT')[0]);
  await client.load([{ query: '{ __typename }' }], 2);
  const trivial = await client.load([{ query: '{ __typename }' }], LOAD_SECONDS);
  const quiet = await client.load(callsAt('EXACT'), LOAD_SECONDS);
  const share = quiet.rate / trivial.rate;
  bench.record(
    'retail, 32 connections',
    `${figure(quiet.rate)} requests/s, ${percent(share)} of \`{ __typename }\`; p99 ${quiet.p99} ms`,
    '20%, 2,400/s; 25 ms',
    share >= 0.2 && quiet.rate >= 2400 && quiet.p99 < 25,
  );

  // Writes keep to their pace, however many are waiting for an answer.
  const writer = recordSteadily(new Client(client.server, client.dataset, Infinity), log);
  const busy = await client.load(callsAt('BALANCED'), WRITING_SECONDS);
  // Both precisions in one request see the same events, while the writes go on.
  let found = 0;
  const sample = log.visits.slice(0, 600);
  for (const { user } of sample) {
    const page = (precision) =>
      `${precision}: recommend(dataset: "retail", recommender: "F1", query: { domain: "user", key: "${user}" }, options: { precision: ${precision} }) { results { key } }`;
    const { EXACT, BALANCED } = await client.server.data(`{ ${page('EXACT')} ${page('BALANCED')} }`);
    found += EXACT.results.filter(({ key }) => BALANCED.results.some((result) => result.key === key)).length;
    await sleep(10);
  }
  const { rate, checked, missed, latency } = await writer.stop();
  const recall = found / (10 * sample.length);
  bench.record(
    `the same, BALANCED, with ${figure(rate)} events/s recorded in a median of ${figure(latency)} ms`,
    `${percent(busy.rate / quiet.rate)} of that rate; ${checked - missed} of ${checked} own events shown; ${percent(recall)} of the top 10`,
    '50%; all; 99%',
    busy.rate >= quiet.rate / 2 && missed === 0 && recall >= 0.99 && rate >= 195,
  );
}

/** Records 200 single events a second, drawn as the log's are. For one in 20, it checks the user's next answer. */
function recordSteadily(client: Client, { events, visits }: Retail) {
  const random = seededRandom(2);
  const draw = (from: Retail['events']) => from[Math.floor(random() * from.length)];
  const eventCounts = new Map<string, number>();
  for (const { user } of events) eventCounts.set(user, (eventCounts.get(user) ?? 0) + 1);
  const counts = { checked: 0, missed: 0 };
  const latencies: number[] = [];
  const write = async (isChecked: boolean) => {
    const [{ user }, { item }] = [draw(isChecked ? visits : events), draw(events)];
    const scoreNow = async () =>
      (await client.send(client.ranking('F1', [{ user }], { candidates: [item], excludeSeen: false })))
        .results[0].score;
    const before = isChecked && (await scoreNow());
    const entities = Object.entries({ user, item }).map(([domain, key]) => ({ domain, key }));
    latencies.push(await client.time([client.recording([{ entities }])], 0));
    eventCounts.set(user, eventCounts.get(user)! + 1);
    if (!isChecked) return;
    counts.checked++;
    // The item takes 1/n of the user's first step, c(1 − c), and its former score is diluted by as much.
    const rise = (0.85 * 0.15 - before) / eventCounts.get(user)!;
    if (rise > 0 && (await scoreNow()) - before < rise / 2) counts.missed++;
  };
  const writes: Promise<void>[] = [];
  const started = performance.now();
  const timer = setInterval(() => {
    while (writes.length < (performance.now() - started) / 5) writes.push(write(writes.length % 20 === 0));
  }, 5);
  return {
    async stop() {
      clearInterval(timer);
      await Promise.all(writes);
      return {
        ...counts,
        latency: median(latencies),
        rate: (1000 * writes.length) / (performance.now() - started),
      };
    },
  };
}
