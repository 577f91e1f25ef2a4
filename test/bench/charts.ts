import { deepStrictEqual, ok } from 'node:assert';
import { Client } from '../support/Client.js';
import { importBabyNames } from '../support/importBabyNames.js';
import { median } from '../support/median.js';
import { startServer } from '../support/startServer.js';
import { type Bench, figure } from './Bench.js';

const [K, YEARS, PERCENT] = [10, 145, 20];
/** Windows of 145 years, none asked before. The log runs from 1880 to 2024. */
const STARTS = [1880, 1879, 1881, 1878, 1882];

const yearOf = (year: number) => `${year}-01-01T00:00:00Z`;

/** `durableTopK` as a whole request, against the same question in SQL on the events. */
export async function charts(bench: Bench) {
  const database = await bench.createDatabase();
  await bench.command(database, importBabyNames());
  const { sql } = database.db;
  await sql`VACUUM ANALYZE`;

  /** In SQL's favour, it has ample memory, finds an event's name without a join, and reads keys only after summing. */
  const inSql = (from: number) =>
    sql.begin(async (sql) => {
      await sql`SET LOCAL work_mem = '256MB'`;
      return sql`
        WITH totals AS (
          SELECT date_trunc('year', time AT TIME ZONE 'UTC') AS year, sum(weight) AS births,
            entity_ids[CASE WHEN entity_ids[1] = ANY (${sexes}::integer[]) THEN 2 ELSE 1 END] AS id
          FROM event WHERE time >= ${yearOf(from)} AND time < ${yearOf(from + YEARS)} GROUP BY year, id
        ), ranked AS (
          SELECT key, row_number() OVER (PARTITION BY year ORDER BY births DESC, key) AS rank FROM totals JOIN entity USING (id)
        )
        SELECT key, count(*)::integer AS periods FROM ranked WHERE rank <= ${K}
        GROUP BY key HAVING 100 * count(*) >= ${PERCENT * YEARS} ORDER BY periods DESC, key`;
    });
  const sexes = (
    await sql`SELECT entity.id FROM entity JOIN domain ON domain.id = domain_id WHERE name = 'sex'`
  ).map(({ id }) => id);

  const server = await startServer({ database });
  try {
    const client = new Client(server, 'names');
    const ask = (from: number, to: number, k = K) =>
      client.send({
        query:
          'query ($input: DurableInput!) { durableTopK(dataset: "names", input: $input) { key periods } }',
        variables: {
          input: { period: 'YEAR', from: yearOf(from), to: yearOf(to), k, durability: PERCENT / 100 },
        },
      });
    await ask(2000, 2001, 1);
    const [building] = await timed(() => ask(1800, 2100));
    bench.record('baby names, snapshots of 145 years', `${figure(building)} ms`);
    for (let from = 1900; from < 1950; from++) await ask(from, from + 50);

    const [ours, theirs]: number[][] = [[], []];
    for (const from of STARTS) {
      const [[tes, scanned], [window, counted]] = [
        await timed(() => ask(from, from + YEARS)),
        await timed(() => inSql(from)),
      ];
      ok(scanned.length > 0);
      deepStrictEqual(scanned, [...counted]);
      ours.push(tes);
      theirs.push(window);
    }
    bench.recordRace(
      'baby names, `durableTopK`',
      median(ours),
      { name: 'SQL', milliseconds: median(theirs) },
      50,
    );
  } finally {
    await server.stop();
    await database.drop();
  }
}

async function timed<T>(work: () => Promise<T>): Promise<[milliseconds: number, result: T]> {
  const started = performance.now();
  const result = await work();
  return [performance.now() - started, result];
}
