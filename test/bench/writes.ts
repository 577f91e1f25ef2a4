import { join } from 'node:path';
import { seededRandom } from '../../src/engine/random/seededRandom.js';
import { shuffled } from '../../src/engine/random/shuffled.js';
import { startServer } from '../support/startServer.js';
import { type Bench, figure } from './Bench.js';
import { median } from '../support/median.js';
import { Client } from '../support/Client.js';
import { timeExport } from './exporting.js';
import { F1, F8 } from './factorSets.js';
import { generateLog } from '../support/generateLog.js';
import { timeImport } from './timeImport.js';
import { writeLog } from './writeLog.js';

/** As large as the paper's app store log. */
const PAPER = { events: 862_291, users: 4000, items: 4000, tastes: 20, loyalty: 0.6, skew: 0.8, seed: 3 };
/** Many customers and a small catalogue. */
const SHOP = { events: 1_000_000, users: 100_000, items: 1500, tastes: 20, loyalty: 0.6, skew: 0.8, seed: 4 };

export async function writes(bench: Bench) {
  const log = generateLog(PAPER);
  const order = shuffled(Array.from(log.user.keys()), seededRandom(1));
  const unordered = {
    user: Int32Array.from(order, (event) => log.user[event]),
    item: Int32Array.from(order, (event) => log.item[event]),
    time: Float64Array.from(order, (event) => log.time[event]),
  };
  await (await timeImport(bench, 'file import, rows in no order', unordered)).drop();
  const database = await timeImport(bench, 'file import', log);
  const path = join(bench.folder, 'log.csv');

  const server = await startServer({ database });
  try {
    const client = new Client(server, 'paper');
    const builds: number[] = [];
    for (const extra of [0, 0.01, 0.02]) {
      await client.saveRecommender({
        name: 'F8',
        target: 'item',
        factors: F8.map((factor) => ({ ...factor, weight: factor.weight + extra })),
      });
      builds.push((await client.graphOf('F8')).buildMilliseconds / 1000);
    }
    bench.record(
      'F8 graph from 862,291 events in memory',
      `${figure(median(builds))} s`,
      'under 1 s',
      median(builds) < 1,
    );

    await writeLog(path, generateLog(SHOP));
    await bench.command(database, ['import', path, '--dataset', 'shop']);
    const shop = new Client(server, 'shop');
    await shop.saveRecommender({ name: 'F1', target: 'item', factors: F1 });
    await shop.awaitInverse('F1', shop.ranking('F1', [{ user: 'u0' }]));
    await timeExport(
      bench,
      shop,
      '100,000 users and 1,500 items',
      Array.from({ length: SHOP.users }, (_, index) => `u${index}`),
    );
    await database.db.sql`CHECKPOINT`;
    await timeRecording(bench, shop);
  } finally {
    await server.stop();
    await database.drop();
  }
}

/** Into a dataset that is in memory and serving, with an id and a time on every event. */
async function timeRecording(bench: Bench, client: Client) {
  const { user, item, time } = generateLog({ ...SHOP, events: 420_000, seed: 5 });
  const batches = Array.from({ length: 320 }, (_, batch) => {
    const events = Array.from({ length: 1000 }, (_, index) => SHOP.users + batch * 1000 + index).map(
      (event) => ({
        id: `event-${event}`,
        time: new Date(time[event]).toISOString(),
        entities: [
          { domain: 'user', key: `u${user[event]}` },
          { domain: 'item', key: `i${item[event]}` },
        ],
      }),
    );
    return JSON.stringify(client.recording(events));
  });
  const rateOf = async (count: number, senders: number) => {
    const queue = batches.splice(0, count);
    const started = performance.now();
    let recorded = 0;
    const sendAll = async () => {
      for (let body = queue.shift(); body; body = queue.shift()) {
        const { count } = await client.send(body);
        recorded += count;
      }
    };
    await Promise.all(Array.from({ length: senders }, sendAll));
    return (1000 * recorded) / (performance.now() - started);
  };
  await rateOf(20, 1);
  for (const senders of [1, 4]) {
    const rate = await rateOf(150, senders);
    bench.record(
      `\`eventsRecord\` in batches of 1,000, ${senders} at a time`,
      `${figure(rate)} events/s`,
      '50,000',
      rate >= 50_000,
    );
  }
}
