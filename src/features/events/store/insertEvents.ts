import type { Database } from '../../../platform/database/Database.js';
import type { EventFact } from '../../changes/Change.js';
import { appendChange } from '../../changes/store/appendChange.js';
import { findStaleEntities } from '../../entities/store/findStaleEntities.js';
import type { Erasures } from '../../privacy/Erasures.js';
import { Race } from '../../privacy/retryAfterRace.js';

export interface EventRow {
  id: string | null;
  fingerprint: string;
  fact: EventFact;
}

/** Stores the rows whose ids are new, and returns them. `entityIds` are all that the rows name. */
export function insertEvents<Row extends EventRow>(
  { sql }: Database,
  datasetId: number,
  rows: readonly Row[],
  erasures: Erasures,
  entityIds: readonly number[],
): Promise<Row[]> {
  // For numbers and hex digits, which the driver would spend a tenth of the write escaping.
  const plainList = (valueOf: (row: Row) => string | number | null): string =>
    `{${rows.map((row) => valueOf(row) ?? 'NULL').join()}}`;
  return sql.begin(async (transaction) => {
    // Batches that take their ids in one order cannot deadlock.
    const [{ ids }] = await transaction<{ ids: (string | null)[] | null }[]>`
      WITH inserted AS (
        INSERT INTO event (dataset_id, copy, fingerprint, external_id, entity_ids, time, weight, type_id, rating)
        SELECT ${datasetId}, CASE WHEN id IS NULL THEN nextval('event_copy_seq') ELSE 0 END, fingerprint, id,
          entity_ids::int[], to_timestamp(time / 1000), weight, type_id, rating
        FROM unnest(
          ${plainList(({ fingerprint }) => fingerprint)}::text::uuid[],
          ${rows.map(({ id }) => id)}::text[],
          ${plainList(({ fact }) => `"{${fact[0].join()}}"`)}::text::text[],
          ${plainList(({ fact }) => fact[1])}::text::float8[],
          ${plainList(({ fact }) => fact[2])}::text::float8[],
          ${plainList(({ fact }) => fact[3])}::text::int[],
          ${plainList(({ fact }) => fact[4])}::text::float8[]
        ) AS given (fingerprint, id, entity_ids, time, weight, type_id, rating)
        ORDER BY fingerprint
        ON CONFLICT DO NOTHING
        RETURNING external_id
      )
      SELECT CASE WHEN (SELECT count(*) FROM inserted) < ${rows.length}
        THEN array_to_json(ARRAY(SELECT external_id FROM inserted)) END AS ids`;
    const newIds = ids && new Set(ids);
    const added = rows.filter(({ id }) => id === null || !newIds || newIds.has(id));
    if (added.length === 0) return [];
    const stale = await findStaleEntities(transaction, datasetId, erasures, entityIds);
    if (stale.size > 0) throw new Race();
    await appendChange(transaction, datasetId, { added: added.map(({ fact }) => fact) });
    return added;
  });
}
