import { pipeline } from 'node:stream/promises';
import type { Fragment } from 'postgres';
import type { EventFact } from '../../changes/Change.js';
import { factOfRow } from '../../events/store/factOfRow.js';
import type { Erasures } from '../../privacy/Erasures.js';
import type { TimeRange } from '../events/rangeToReplace.js';
import { linesPerFile } from '../reading/placeOf.js';
import { toStagedEvent } from '../toStagedEvent.js';
import { type StagedEvent, encodeStagedEvents } from './encodeStagedEvents.js';
import { eventColumns } from './eventColumns.js';
import type { ImportTransaction } from './inImportTurn.js';

/** A row whose id is another event's. */
export interface IdClash {
  line: number;
  id: string;
  /** Null when the other event is a stored one. */
  otherLine: number | null;
}

interface Twins {
  /** The rows that match no stored event, and the stored events that match no row. */
  newCount: number;
  storedCount: number;
  twinCount: number;
  /** Of one of the stored twins. */
  importId: number | null;
}

/** The flags only spare work. */
interface Target {
  datasetId: number;
  importId: number | null;
  hasEvents: boolean;
  hasIds: boolean;
  hasSeveralFiles: boolean;
}

/** Rows wait in a temporary table, where PostgreSQL compares and counts them, so that this process need not. */
export class StagingStore {
  constructor(
    private readonly sql: ImportTransaction,
    private readonly target: Target,
    private readonly signal?: AbortSignal,
  ) {}

  async copy(batches: AsyncIterable<StagedEvent[]>): Promise<void> {
    await this.sql`
      CREATE TEMPORARY TABLE staged_event (
        line float8, fingerprint uuid, time timestamptz, weight float8, rating float8, type_id int,
        entity_ids int[], external_id text
      ) ON COMMIT DROP`;
    await this.sql`CREATE TEMPORARY TABLE id_clash (line float8, id text, other_line float8) ON COMMIT DROP`;
    await this.append(batches);
  }

  /** Adds rows without ids as events at once, where there is nothing to compare them with. */
  async bypass(batches: AsyncIterable<StagedEvent[]>): Promise<void> {
    const target = await this.sql`
      COPY event (dataset_id, import_id, fingerprint, time, weight, rating, type_id, entity_ids, external_id)
      FROM STDIN (FORMAT binary)`.writable();
    const { datasetId, importId } = this.target;
    await pipeline(encodeStagedEvents(batches, [datasetId, importId!]), target, { signal: this.signal });
  }

  /** Notes and counts them. The stored event of an id is the one that counts, or else its first row. */
  async findIdClashes(): Promise<number> {
    await this.sql`TRUNCATE id_clash`;
    const { count } = await this.sql`
      WITH compared AS (
        SELECT line, external_id AS id, first_value(line) OVER same_id AS first_line,
          ROW(time, weight, rating, type_id, entity_ids) AS content,
          first_value(ROW(time, weight, rating, type_id, entity_ids)) OVER same_id AS first_content,
          (SELECT (time, weight, rating, type_id, entity_ids)
             IS DISTINCT FROM (own.time, own.weight, own.rating, own.type_id, own.entity_ids)
           FROM event
           WHERE ${this.target.hasEvents} AND dataset_id = ${this.target.datasetId}
             AND fingerprint = own.fingerprint AND copy = 0) AS unlike_stored
        FROM staged_event AS own WHERE external_id IS NOT NULL
        WINDOW same_id AS (PARTITION BY fingerprint ORDER BY line)
      )
      INSERT INTO id_clash SELECT line, id, CASE WHEN unlike_stored IS NULL THEN first_line END
      FROM compared WHERE coalesce(unlike_stored, content <> first_content)`.signal(this.signal);
    return count;
  }

  /** Drops the rows that were noted, and gives them in the order of their lines. */
  async *takeIdClashes(): AsyncGenerator<IdClash[]> {
    await this.sql`DELETE FROM staged_event WHERE line IN (SELECT line FROM id_clash)`.signal(this.signal);
    yield* this.sql<IdClash[]>`SELECT line, id, other_line AS "otherLine" FROM id_clash ORDER BY line`.cursor(
      5000,
    );
  }

  async hasPeopleChanged({ count }: Erasures): Promise<boolean> {
    const { sql, target } = this;
    return (
      (await sql`SELECT FROM dataset WHERE id = ${target.datasetId} AND erasure_count <> ${count}`).count > 0
    );
  }

  /** Gives the rows of merged visitors to their users, and drops those of erased entities, whose number it returns. */
  async redirect(stale: ReadonlyMap<number, number | null>): Promise<number> {
    const { sql } = this;
    const erased = [...stale.keys()].filter((id) => stale.get(id) === null);
    const { count } =
      await sql`DELETE FROM staged_event WHERE ${erased.length > 0} AND ${this.naming(erased)}`;
    const rows = await sql<Omit<StagedEvent, 'fingerprint'>[]>`
      DELETE FROM staged_event WHERE ${this.naming([...stale.keys()])}
      RETURNING line, external_id AS id, ${factOfRow(sql)} AS fact`;
    const moved = rows.map(({ line, id, fact: [ids, ...rest] }) => {
      const fact: EventFact = [ids.map((old) => stale.get(old) ?? old).sort((a, b) => a - b), ...rest];
      return toStagedEvent(line, id, fact);
    });
    await this.append([moved]);
    return count;
  }

  /** Sets aside the stored events in a range that the rows do not hold, and returns their number. */
  async replace(range: TimeRange): Promise<number> {
    const { sql } = this;
    const { datasetId, importId } = this.target;
    const inRange =
      range === 'all'
        ? sql`true`
        : sql`time >= to_timestamp(${range.from / 1000}::float8)::timestamptz(3) AND time < to_timestamp(${range.to / 1000}::float8)::timestamptz(3)`;
    const content = sql`fingerprint, ROW(time, weight, rating, type_id, entity_ids)::text`;
    const { count } = await sql`
      WITH kept (fingerprint, content, count) AS (
        SELECT fingerprint, content, max(count) FROM (
          SELECT ${content}, count(*) FROM staged_event
          WHERE ${inRange} AND (time IS NOT NULL OR external_id IS NOT NULL) GROUP BY 1, 2, floor(line / ${linesPerFile})
        ) AS by_file (fingerprint, content, count) GROUP BY 1, 2
      ), stored (fingerprint, content, place, occurrence) AS (
        SELECT ${content}, ctid, row_number() OVER (PARTITION BY fingerprint ORDER BY copy)
        FROM event WHERE dataset_id = ${datasetId} AND ${inRange}
      ), gone AS (
        DELETE FROM event WHERE ctid = ANY(ARRAY(
          SELECT place FROM stored LEFT JOIN kept USING (fingerprint, content) WHERE occurrence > coalesce(count, 0)
        )) RETURNING *
      )
      INSERT INTO replaced_event (replaced_by, ${sql(eventColumns)})
      SELECT ${importId}, ${sql(eventColumns)} FROM gone`.signal(this.signal);
    return count;
  }

  /** Pairs new rows with events of these imports that name the same entities in these domains, and at the same time. */
  async countTwins(importIds: number[], domainIds: number[], byTime: boolean): Promise<Twins> {
    const { sql } = this;
    const [twins] = await sql<Twins[]>`
      WITH stored AS MATERIALIZED (
        SELECT fingerprint, time, entity_ids, import_id FROM event
        WHERE dataset_id = ${this.target.datasetId} AND import_id = ANY(${importIds}::int[])
      ), unmatched AS MATERIALIZED (
        SELECT row_number() OVER () AS number, import_id,
          coalesce(stored.time, own.time) AS time, coalesce(stored.entity_ids, own.entity_ids) AS entity_ids
        FROM stored FULL JOIN staged_event AS own
          ON own.fingerprint = stored.fingerprint AND (own.time IS NOT NULL OR own.external_id IS NOT NULL)
        WHERE own.line IS NULL OR import_id IS NULL
      ), cores AS (
        SELECT min(import_id) AS import_id, min(time) FILTER (WHERE ${byTime}) AS time, array_agg(id ORDER BY id) AS core
        FROM unmatched, unnest(entity_ids) AS named (id)
        WHERE id IN (SELECT id FROM entity WHERE domain_id = ANY(${domainIds}::int[])) GROUP BY number
      ), pairs AS (
        SELECT least(count(import_id), count(*) - count(import_id)) AS count, max(import_id) AS import_id
        FROM cores GROUP BY time, core
      )
      SELECT count(*)::float8 - count(import_id) AS "newCount", count(import_id)::float8 AS "storedCount",
        (SELECT coalesce(sum(count), 0)::float8 FROM pairs) AS "twinCount",
        (SELECT max(import_id) FROM pairs WHERE count > 0) AS "importId"
      FROM unmatched`.signal(this.signal);
    return twins;
  }

  /**
   * Adds the n-th of a file's identical rows only if fewer than n such events are stored, or come in another file, and
   * returns how many it added. Rows with neither a time nor an id are never matched.
   */
  async merge(chosen: Fragment = this.sql`true`, mayMatch = this.target.hasEvents): Promise<number> {
    const { sql, signal } = this;
    const { datasetId, hasSeveralFiles } = this.target;
    const matchable = sql`(time IS NOT NULL OR external_id IS NOT NULL)`;
    // A look-up per row, apart from the insert: a join's plan would rest on statistics that miss the last import.
    await sql`
      CREATE TEMPORARY TABLE stored_event AS
      WITH counted AS MATERIALIZED (
        SELECT fingerprint,
          (SELECT count(*) FROM event WHERE dataset_id = ${datasetId} AND fingerprint = own.fingerprint) AS count
        FROM (
          SELECT DISTINCT fingerprint FROM staged_event WHERE ${mayMatch} AND ${matchable} AND ${chosen} ORDER BY fingerprint
        ) AS own
      )
      SELECT * FROM counted WHERE count > 0`.signal(signal);
    const numbered = hasSeveralFiles
      ? sql`
        SELECT DISTINCT ON (fingerprint, occurrence, CASE WHEN NOT ${matchable} THEN line END) * FROM (
          SELECT *, row_number() OVER (PARTITION BY fingerprint, floor(line / ${linesPerFile})) AS occurrence
          FROM staged_event WHERE ${chosen}
        ) AS by_file`
      : sql`SELECT *, row_number() OVER (PARTITION BY fingerprint) AS occurrence FROM staged_event WHERE ${chosen}`;
    // The order fills the index page by page, and is the one in which live writers take the same ids.
    const count = await this.insert(sql`
      (${numbered}) AS own LEFT JOIN stored_event USING (fingerprint)
      WHERE occurrence > coalesce(count, 0) AND (external_id IS NULL OR occurrence = 1)
      ORDER BY fingerprint`);
    await sql`DROP TABLE stored_event`;
    return count;
  }

  /** Takes back the added events that name these entities, and merges their rows anew. Returns the difference. */
  async mergeAgain(entityIds: number[]): Promise<number> {
    const { count } = await this.sql`
      DELETE FROM event WHERE entity_ids && ${entityIds}::int[] AND import_id = ${this.target.importId}`;
    return (await this.merge(this.naming(entityIds), true)) - count;
  }

  /** Adds every row, in the file's order. */
  insertAll(): Promise<number> {
    return this.insert(this.sql`staged_event ORDER BY line`);
  }

  private async insert(rows: Fragment): Promise<number> {
    const { sql } = this;
    const { datasetId, importId, hasIds } = this.target;
    const { count } = await sql`
      INSERT INTO event (dataset_id, ${sql(eventColumns)})
      SELECT ${datasetId},
        CASE WHEN external_id IS NULL THEN nextval((SELECT pg_get_serial_sequence('event', 'copy')::regclass)) ELSE 0 END,
        fingerprint, time, weight, rating, type_id, ${importId}::int, entity_ids, external_id
      FROM ${rows}
      ${hasIds ? sql`ON CONFLICT DO NOTHING` : sql``}`.signal(this.signal);
    return count;
  }

  /** `&&` takes time in proportion to the list, where `= ANY` hashes it but must unnest each row. */
  private naming(entityIds: number[]): Fragment {
    if (entityIds.length < 100) return this.sql`entity_ids && ${entityIds}::int[]`;
    return this
      .sql`EXISTS (SELECT FROM unnest(entity_ids) AS named (id) WHERE id = ANY(${entityIds}::int[]))`;
  }

  private async append(batches: AsyncIterable<StagedEvent[]> | StagedEvent[][]): Promise<void> {
    const target = await this.sql`COPY staged_event FROM STDIN (FORMAT binary)`.writable();
    await pipeline(encodeStagedEvents(batches), target, { signal: this.signal });
  }
}
