import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random/seededRandom.js';
import { Client } from '../support/Client.js';
import { generateLog } from '../support/generateLog.js';
import { median } from '../support/median.js';
import { startServer } from '../support/startServer.js';
import { type Bench, figure } from './Bench.js';
import { residentBytes } from './residentBytes.js';
import { writeLog } from './writeLog.js';

const LOG = { events: 500_000, users: 20_000, items: 2000, tastes: 20, loyalty: 0.6, skew: 0.8, seed: 6 };
/** Memory rises in steps at first, as each thread starts and the first inverses are replaced. */
const [WARM_UP_SECONDS, SECONDS] = [60, Number(process.env.BENCH_SECONDS ?? 60)];
const [READERS, BATCH, WRITE_MILLISECONDS] = [4, 10, 50];

/** Two servers on one database. Each takes reads and writes, and each write is looked for on the other. */
export async function replicas(bench: Bench) {
  const database = await bench.createDatabase();
  const path = join(bench.folder, 'log.csv');
  await writeLog(path, generateLog(LOG));
  await bench.command(database, ['import', path, '--dataset', 'shop']);
  const servers = await Promise.all([startServer({ database }), startServer({ database })]);
  try {
    const clients = servers.map((server) => new Client(server, 'shop'));
    for (const client of clients)
      await client.awaitInverse('items', client.ranking('items', [{ user: 'u0' }]));
    const warmUp = await mix(clients, WARM_UP_SECONDS);
    const { reads, written, delays, errors, memory } = await mix(clients, SECONDS);

    const failures = [...warmUp.errors, ...errors];
    if (failures.length > 0) bench.note(failures[0]);
    const work = `${figure(reads / SECONDS)} rankings/s and ${figure(written / SECONDS)} events/s`;
    bench.record(
      `two replicas for ${SECONDS} s`,
      `${failures.length} errors at ${work}`,
      'none',
      failures.length === 0,
    );

    const query = '{ overview(dataset: "shop") { eventCount } }';
    const [{ count }] = await database.db.sql`SELECT count(*)::int FROM event`;
    const counts = [
      count,
      ...(await Promise.all(clients.map(async (client) => (await client.send({ query })).eventCount))),
    ];
    const off = Math.max(...counts.map((each) => Math.abs(each - LOG.events - warmUp.written - written)));
    bench.record('events lost or doubled, in the database or a replica', String(off), 'none', off === 0);

    const slowest = Math.max(...delays);
    bench.record(
      'a write shows on the other replica',
      `median ${figure(median(delays))} ms, at most ${figure(slowest)} ms`,
      '1 s',
      slowest < 1000,
    );

    // Garbage makes it rise and fall, so thirds of the run are compared by their medians.
    const thirds = memory.map((samples) =>
      [0, 1, 2].map((third) =>
        median(samples.slice((third * samples.length) / 3, ((third + 1) * samples.length) / 3)),
      ),
    );
    bench.record(
      "each replica's resident memory, by thirds of the run",
      thirds.map((each) => `${each.map(figure).join(', ')} MB`).join('; '),
      'the last within 10% of the higher of the others',
      thirds.every(([first, second, last]) => last <= 1.1 * Math.max(first, second)),
    );
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await database.drop();
  }
}

async function mix(clients: Client[], seconds: number) {
  const random = seededRandom(seconds);
  const any = (prefix: string, count: number) => `${prefix}${Math.floor(random() * count)}`;
  const tally = {
    reads: 0,
    written: 0,
    delays: [] as number[],
    errors: [] as string[],
    memory: clients.map((): number[] => []),
  };
  const end = performance.now() + 1000 * seconds;
  const repeat = async (step: (turn: number) => Promise<unknown>) => {
    for (let turn = 0; performance.now() < end; turn++)
      await step(turn).catch((error) => tally.errors.push(error.message));
  };

  const loops = clients.flatMap((client, side) => {
    const read = async () => {
      await client.send(client.ranking('items', [{ user: any('u', LOG.users) }]));
      tally.reads++;
    };
    const write = async (turn: number) => {
      const [pause, newcomer] = [sleep(WRITE_MILLISECONDS), `new-${seconds}-${side}-${turn}`];
      const events = Array.from({ length: BATCH }, (_, index) => ({
        entities: [
          { domain: 'user', key: index === 0 ? newcomer : any('u', LOG.users) },
          { domain: 'item', key: any('i', LOG.items) },
        ],
      }));
      await client.send(client.recording(events));
      tally.written += BATCH;
      const [other, acknowledged] = [clients[1 - side], performance.now()];
      const call = other.ranking('items', [{ user: newcomer }], {}, 'source');
      while (
        (await other.send(call)).results[0].source !== 'MODEL' &&
        performance.now() - acknowledged < 10_000
      )
        await sleep(2);
      tally.delays.push(performance.now() - acknowledged);
      await pause;
    };
    const weigh = () => sleep(1000, tally.memory[side].push(residentBytes(client.server.pid) / 2 ** 20));
    return [...Array.from({ length: READERS }, () => read), write, weigh];
  });
  await Promise.all(loops.map(repeat));
  return tally;
}
