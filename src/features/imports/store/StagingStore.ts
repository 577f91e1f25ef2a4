import { pipeline } from 'node:stream/promises';
import { type StagedEvent, encodeStagedEvents } from './encodeStagedEvents.js';
import type { ImportTransaction } from './inImportTurn.js';

/** The first row whose id is another event's, and how many such rows there are. */
export interface IdClash {
  line: number;
  id: string;
  count: number;
  /** Null when the other event is a stored one. */
  otherLine: number | null;
}

/** Rows wait in a temporary table, where PostgreSQL compares and counts them, so that this process need not. */
export class StagingStore {
  constructor(
    private readonly sql: ImportTransaction,
    private readonly datasetId: number,
    private readonly signal?: AbortSignal,
  ) {}

  async copy(batches: AsyncIterable<StagedEvent[]>): Promise<void> {
    await this.sql`
      CREATE TEMPORARY TABLE staged_event (
        line float8, fingerprint uuid, time timestamptz, weight float8, rating float8, type_id int,
        entity_ids int[], external_id text
      ) ON COMMIT DROP`;
    const target = await this.sql`COPY staged_event FROM STDIN (FORMAT binary)`.writable();
    await pipeline(encodeStagedEvents(batches), target, { signal: this.signal });
  }

  async findIdClashes(): Promise<IdClash[]> {
    return this.sql<IdClash[]>`
      (SELECT line, external_id AS id, count(*) OVER ()::float8 AS count, first_line AS "otherLine"
       FROM (
         SELECT line, external_id, first_value(line) OVER same_id AS first_line,
           ROW(time, weight, rating, type_id, entity_ids) AS content,
           first_value(ROW(time, weight, rating, type_id, entity_ids)) OVER same_id AS first_content
         FROM staged_event WHERE external_id IS NOT NULL
         WINDOW same_id AS (PARTITION BY fingerprint ORDER BY line)
       ) AS compared
       WHERE content <> first_content ORDER BY line LIMIT 1)
      UNION ALL
      (SELECT line, external_id, count(*) OVER ()::float8, NULL
       FROM staged_event AS own
       WHERE external_id IS NOT NULL AND (
         SELECT (time, weight, rating, type_id, entity_ids)
           IS DISTINCT FROM (own.time, own.weight, own.rating, own.type_id, own.entity_ids)
         FROM event WHERE dataset_id = ${this.datasetId} AND fingerprint = own.fingerprint AND copy = 0
       )
       ORDER BY line LIMIT 1)`.signal(this.signal);
  }

  /**
   * Adds the n-th of some identical rows only if fewer than n such events are stored, and returns how many it added.
   * Rows with neither a time nor an id are never matched. `hasEvents` and `hasIds` only spare work.
   */
  async merge(
    importId: number,
    { hasEvents, hasIds }: { hasEvents: boolean; hasIds: boolean },
  ): Promise<number> {
    const { sql, datasetId, signal } = this;
    // A look-up per row, apart from the insert: a join's plan would rest on statistics that miss the last import.
    await sql`
      CREATE TEMPORARY TABLE stored_event ON COMMIT DROP AS
      WITH counted AS MATERIALIZED (
        SELECT fingerprint,
          (SELECT count(*) FROM event WHERE dataset_id = ${datasetId} AND fingerprint = own.fingerprint) AS count
        FROM (
          SELECT DISTINCT fingerprint FROM staged_event
          WHERE ${hasEvents} AND (time IS NOT NULL OR external_id IS NOT NULL) ORDER BY fingerprint
        ) AS own
      )
      SELECT * FROM counted WHERE count > 0`.signal(signal);
    // The order fills the index page by page, and is the one in which live writers take the same ids.
    const { count } = await sql`
      INSERT INTO event (dataset_id, copy, fingerprint, time, weight, rating, type_id, import_id, entity_ids, external_id)
      SELECT ${datasetId},
        CASE WHEN external_id IS NULL THEN nextval((SELECT pg_get_serial_sequence('event', 'copy')::regclass)) ELSE 0 END,
        fingerprint, time, weight, rating, type_id, ${importId}, entity_ids, external_id
      FROM (SELECT *, row_number() OVER (PARTITION BY fingerprint) AS occurrence FROM staged_event) AS own
        LEFT JOIN stored_event USING (fingerprint)
      WHERE occurrence > coalesce(count, 0) AND (external_id IS NULL OR occurrence = 1)
      ORDER BY fingerprint
      ${hasIds ? sql`ON CONFLICT DO NOTHING` : sql``}`.signal(signal);
    return count;
  }
}
