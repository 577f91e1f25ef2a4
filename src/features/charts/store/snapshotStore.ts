import postgres from 'postgres';
import type { Run } from '../../../engine/durable/toRuns.js';
import type { Database } from '../../../platform/database/Database.js';
import { limits } from '../../../platform/limits.js';

/** Says that each of these periods has these members, for as long as it has its stamp. So it is never wrong. */
export interface StoredRun extends Run {
  stamps: number[];
}

const foreignKeyViolation = '23503';

export const snapshotStore = {
  /** The runs that overlap a window, by one range scan from the last change point before it. */
  async read({ sql }: Database, digest: string, { first, end }: Omit<Run, 'members'>): Promise<StoredRun[]> {
    const [{ runs }] = await sql<{ runs: StoredRun[] | null }[]>`
      WITH touched AS (
        UPDATE chart_series SET used_at = now() WHERE digest IN (
          SELECT digest FROM chart_series WHERE digest = ${digest} AND used_at < now() - interval '1 minute'
          FOR NO KEY UPDATE SKIP LOCKED
        )
      )
      SELECT json_agg(run) AS runs FROM (
        SELECT first, "end", members, stamps FROM chart_snapshot
        WHERE series = ${digest} AND first < ${end} AND first >= coalesce(
          (SELECT max(first) FROM chart_snapshot WHERE series = ${digest} AND first <= ${first}), ${first}
        )
      ) run`;
    return runs ?? [];
  },

  /** Replaces whatever these runs overlap, and drops the dataset's least used series beyond the limit. */
  async write(db: Database, datasetId: number, digest: string, runs: readonly StoredRun[]): Promise<void> {
    const periods = runs.flatMap(({ first, stamps }) => stamps.map((_, offset) => first + offset));
    try {
      await db.sql.begin((sql) => [
        // What a crash loses is worked out again.
        sql`SET LOCAL synchronous_commit = off`,
        // The dataset is locked before the series, in the order that its deletion takes them.
        sql`SELECT FROM dataset WHERE id = ${datasetId} FOR KEY SHARE`,
        // This row's lock makes the writers of a series take turns.
        sql`
          INSERT INTO chart_series (digest, dataset_id, used_at) VALUES (${digest}, ${datasetId}, now())
          ON CONFLICT (digest) DO UPDATE SET used_at = now()`,
        sql`
          DELETE FROM chart_snapshot WHERE series = ${digest} AND first IN (
            SELECT before.first FROM unnest(${periods}::integer[]) AS period, LATERAL (
              SELECT first, "end" FROM chart_snapshot WHERE series = ${digest} AND first <= period
              ORDER BY first DESC LIMIT 1
            ) before WHERE before."end" > period
          )`,
        sql`
          INSERT INTO chart_snapshot (series, first, "end", members, stamps)
          SELECT ${digest}, * FROM json_to_recordset(${JSON.stringify(runs)}::text::json)
            AS run (first integer, "end" integer, members bigint[], stamps bigint[])`,
        sql`
          DELETE FROM chart_series WHERE digest IN (
            SELECT digest FROM chart_series WHERE digest IN (
              SELECT digest FROM chart_series WHERE dataset_id = ${datasetId}
              ORDER BY used_at DESC OFFSET ${limits.chartSeries}
            ) FOR UPDATE SKIP LOCKED
          )`,
      ]);
    } catch (error) {
      const isDeleted = error instanceof postgres.PostgresError && error.code === foreignKeyViolation;
      if (!isDeleted) throw error;
    }
  },
};
