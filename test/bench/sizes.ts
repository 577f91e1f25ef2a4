import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../support/Client.js';
import { generateLog } from '../support/generateLog.js';
import { startServer } from '../support/startServer.js';
import { type Bench, figure } from './Bench.js';
import { F1 } from './factorSets.js';
import { residentBytes } from './residentBytes.js';
import { writeLog } from './writeLog.js';

const SHAPE = { items: 20_000, tastes: 20, loyalty: 0.6, skew: 0.8, seed: 7 };
/** Two logs with far different numbers of users tell an event's cost from an entity's. */
const LOGS = { long: { events: 3_000_000, users: 30_000 }, wide: { events: 1_000_000, users: 1_000_000 } };
const ID_EVENTS = 200_000;

/** The bytes that docs/deploying.md sizes a deployment from. */
export async function sizes(bench: Bench) {
  const database = await bench.createDatabase();
  const { sql } = database.db;
  const stored = async (table: string) =>
    Number((await sql`SELECT pg_total_relation_size(${table}::regclass) AS bytes`)[0].bytes);
  const record = (what: string, bytes: number) => bench.record(what, `${figure(bytes)} bytes`);
  const path = join(bench.folder, 'log.csv');
  const importLog = async (name: keyof typeof LOGS) => {
    await writeLog(path, generateLog({ ...SHAPE, ...LOGS[name] }));
    await bench.command(database, ['import', path, '--dataset', name]);
  };

  await importLog('long');
  record('an event in PostgreSQL, with its indexes', (await stored('event')) / LOGS.long.events);
  const backup = join(bench.folder, 'backup.gz');
  const seconds = await bench.command(database, ['export', 'database', '--output', backup]);
  record('an event in a gzipped backup', statSync(backup).size / LOGS.long.events);
  bench.record('a backup', `${figure(LOGS.long.events / seconds)} events/s`);
  await importLog('wide');
  record(
    'an entity in PostgreSQL',
    (await stored('entity')) / (await sql`SELECT count(*) FROM entity`)[0].count,
  );

  const probe = new URL('../support/memoryProbe.js', import.meta.url).href;
  const server = await startServer({ database, env: { NODE_OPTIONS: `--expose-gc --import ${probe}` } });
  const growth = async (work: () => Promise<unknown>) => {
    const settled = async () => {
      // Building threads end after a second, and the probe collects garbage.
      await sleep(3000);
      process.kill(server.pid, 'SIGUSR2');
      await sleep(3000);
      return residentBytes(server.pid);
    };
    const before = await settled();
    await work();
    return (await settled()) - before;
  };
  try {
    const [long, wide] = [new Client(server, 'long'), new Client(server, 'wide')];
    const load = ({ dataset }: Client) => server.data(`{ overview(dataset: "${dataset}") { eventCount } }`);
    await long.saveRecommender({ name: 'F1', target: 'item', factors: F1 });
    const perEvent = (await growth(() => load(long))) / LOGS.long.events;
    record('an event in memory, resident', perEvent);
    const built = await growth(() => long.graphOf('F1'));
    const { edges, memoryBytes } = await long.graphOf('F1');
    record('an edge in memory, resident', built / edges);
    record('an edge in the memory budget', memoryBytes / edges);
    record('an entity in memory, resident', (await growth(() => load(wide))) / LOGS.wide.users - perEvent);

    const before = await stored('event');
    for (let start = 0; start < ID_EVENTS; start += 10_000) {
      const events = Array.from({ length: 10_000 }, (_, index) => ({
        id: crypto.randomUUID(),
        entities: [
          { domain: 'user', key: `u${(start + index) % LOGS.long.users}` },
          { domain: 'item', key: `i${(7 * (start + index)) % SHAPE.items}` },
        ],
      }));
      await long.send(long.recording(events));
    }
    record('an event with a UUID as its id in PostgreSQL', ((await stored('event')) - before) / ID_EVENTS);
  } finally {
    await server.stop();
    await database.drop();
  }
}
