import type { Database } from '../../../platform/database/Database.js';
import type { EventFact } from '../../changes/Change.js';
import type { Erasures } from '../../privacy/Erasures.js';
import { Race } from '../../privacy/retryAfterRace.js';

const [SERIALIZATION_FAILURE, LOCK_NOT_AVAILABLE] = ['40001', '55P03'];

export interface EventRow {
  id: string | null;
  fingerprint: string;
  fact: EventFact;
}

export interface Insertion {
  /** As of when the rows' entities were looked up. */
  erasures: Erasures;
  /** All that the rows name. */
  entityIds: readonly number[];
  /** The rows are of several callers, who must not all wait for an id that one of them shares with an import. */
  isShared: boolean;
}

/**
 * Stores the rows whose ids are new, and returns them; or null if it gave way to a long lock, and may be tried again.
 * It is one statement, so that the dataset's row is never locked while a busy server gets round to the next. It inserts
 * in the order of the fingerprints, so that batches cannot deadlock.
 */
export async function insertEvents<Row extends EventRow>(
  { sql }: Database,
  datasetId: number,
  rows: readonly Row[],
  { erasures, entityIds, isShared }: Insertion,
): Promise<Row[] | null> {
  // For numbers and hex digits, which the driver would spend a tenth of the write escaping.
  const plainList = (valueOf: (row: Row) => string | number | null): string =>
    `{${rows.map((row) => valueOf(row) ?? 'NULL').join()}}`;
  const statement = sql<{ knownIds: string[] }[]>`
    WITH given AS (
      SELECT * FROM set_config('lock_timeout', ${isShared ? '100ms' : '0'}, true), unnest(
        ${plainList(({ fingerprint }) => fingerprint)}::text::uuid[],
        ${rows.map(({ id }) => id)}::text[],
        ${plainList(({ fact }) => `"{${fact[0].join()}}"`)}::text::text[],
        ${plainList(({ fact }) => fact[1])}::text::float8[],
        ${plainList(({ fact }) => fact[2])}::text::float8[],
        ${plainList(({ fact }) => fact[3])}::text::int[],
        ${plainList(({ fact }) => fact[4])}::text::float8[],
        ${plainList(({ fact }) => `"${JSON.stringify(fact)}"`)}::text::text[]
      ) WITH ORDINALITY AS given (fingerprint, id, entity_ids, time, weight, type_id, rating, fact, position)
    ), inserted AS (
      INSERT INTO event (dataset_id, copy, fingerprint, external_id, entity_ids, time, weight, type_id, rating)
      SELECT ${datasetId}, CASE WHEN id IS NULL THEN nextval('event_copy_seq') ELSE 0 END, fingerprint, id,
        entity_ids::int[], to_timestamp(time / 1000), weight, type_id, rating
      FROM given ORDER BY fingerprint
      ON CONFLICT DO NOTHING
      RETURNING fingerprint
    ), outcome AS (
      SELECT count(*) FILTER (WHERE is_new) AS count,
        string_agg(fact, ',' ORDER BY position) FILTER (WHERE is_new) AS facts,
        coalesce(json_agg(id) FILTER (WHERE NOT is_new), '[]') AS known_ids
      FROM (SELECT *, fingerprint IN (SELECT fingerprint FROM inserted) AS is_new FROM given OFFSET 0) AS marked
    )
    SELECT known_ids AS "knownIds", CASE WHEN count > 0 THEN append_change_unless_stale(
      ${datasetId}, ${erasures.count}, ${`{${entityIds.join()}}`}::text::int[], ('{"added":[' || facts || ']}')::json, count
    ) END
    FROM outcome`;
  try {
    const known = new Set<string | null>((await statement)[0].knownIds);
    return rows.filter(({ id }) => !known.has(id));
  } catch (error) {
    const { code } = error as { code?: string };
    if (code !== LOCK_NOT_AVAILABLE) throw code === SERIALIZATION_FAILURE ? new Race() : error;
    await sql`SELECT FROM dataset WHERE id = ${datasetId} FOR NO KEY UPDATE`;
    return null;
  }
}
