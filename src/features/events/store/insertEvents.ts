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
  // Batches that take their ids in one order cannot deadlock.
  const sorted = rows.toSorted((a, b) =>
    a.fingerprint < b.fingerprint ? -1 : +(a.fingerprint > b.fingerprint),
  );
  return sql.begin(async (transaction) => {
    const [{ ids }] = await transaction<{ ids: string[] }[]>`
      WITH inserted AS (
        INSERT INTO event (dataset_id, copy, fingerprint, external_id, entity_ids, time, weight, type_id, rating)
        SELECT ${datasetId}, CASE WHEN id IS NULL THEN nextval('event_copy_seq') ELSE 0 END, fingerprint, id,
          entity_ids::int[], to_timestamp(time / 1000), weight, type_id, rating
        FROM unnest(
          ${sorted.map(({ fingerprint }) => fingerprint)}::uuid[],
          ${sorted.map(({ id }) => id)}::text[],
          ${sorted.map(({ fact }) => `{${fact[0].join()}}`)}::text[],
          ${sorted.map(({ fact }) => fact[1])}::float8[],
          ${sorted.map(({ fact }) => fact[2])}::float8[],
          ${sorted.map(({ fact }) => fact[3])}::int[],
          ${sorted.map(({ fact }) => fact[4])}::float8[]
        ) AS given (fingerprint, id, entity_ids, time, weight, type_id, rating)
        ON CONFLICT DO NOTHING
        RETURNING external_id
      )
      SELECT array_to_json(ARRAY(SELECT external_id FROM inserted WHERE external_id IS NOT NULL)) AS ids`;
    const newIds = new Set(ids);
    const added = rows.filter(({ id }) => id === null || newIds.has(id));
    if (added.length === 0) return [];
    const stale = await findStaleEntities(transaction, datasetId, erasures, entityIds);
    if (stale.size > 0) throw new Race();
    await appendChange(transaction, datasetId, { added: added.map(({ fact }) => fact) });
    return added;
  });
}
