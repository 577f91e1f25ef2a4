import type { Sql, TransactionSql } from 'postgres';

/** When each key was erased, by its digest: all of a dataset's, or those among `digests`. */
export async function findErasedKeys(
  sql: Sql | TransactionSql,
  datasetId: number,
  digests?: string[],
): Promise<Map<string, number>> {
  const rows = await sql<{ digest: string; time: number }[]>`
    SELECT replace(digest::text, '-', '') AS digest, (extract(epoch FROM erased_at) * 1000)::float8 AS time
    FROM erased_key
    WHERE dataset_id = ${datasetId} ${digests ? sql`AND digest = ANY(${digests}::uuid[])` : sql``}`;
  return new Map(rows.map(({ digest, time }) => [digest, time]));
}

/** The fingerprints of erased events: all of a dataset's, or those among `fingerprints`. */
export async function findErasedEvents(
  sql: Sql,
  datasetId: number,
  fingerprints?: string[],
): Promise<Set<string>> {
  if (fingerprints?.length === 0) return new Set();
  const rows = await sql<{ fingerprint: string }[]>`
    SELECT replace(fingerprint::text, '-', '') AS fingerprint
    FROM erased_event
    WHERE dataset_id = ${datasetId} ${fingerprints ? sql`AND fingerprint = ANY(${fingerprints}::uuid[])` : sql``}`;
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

export async function insertTombstones(
  transaction: TransactionSql,
  datasetId: number,
  erasedAt: number,
  digests: string[],
  fingerprints: string[],
): Promise<void> {
  // A repeated erasure always moves the time on, since that is how a racing write notices it.
  await transaction`
    INSERT INTO erased_key (dataset_id, digest, erased_at)
    SELECT ${datasetId}, unnest(${digests}::uuid[]), ${new Date(erasedAt)}
    ON CONFLICT (dataset_id, digest)
    DO UPDATE SET erased_at = greatest(excluded.erased_at, erased_key.erased_at + interval '1 millisecond')`;
  await transaction`
    INSERT INTO erased_event (dataset_id, fingerprint)
    SELECT ${datasetId}, unnest(${fingerprints}::uuid[])
    ON CONFLICT DO NOTHING`;
}
