import type { TransactionSql } from 'postgres';
import type { Erasures } from '../../privacy/Erasures.js';

/**
 * The last check of a write that resolved `entityIds` earlier. It locks the dataset's row, so the answer holds until
 * the commit. Maps each id that has been merged to its user's id, and each that has been erased to null.
 */
export async function findStaleEntities(
  transaction: TransactionSql,
  datasetId: number,
  erasures: Erasures,
  entityIds: Iterable<number>,
): Promise<Map<number, number | null>> {
  const [dataset] = await transaction<{ count: number }[]>`
    SELECT erasure_count AS count FROM dataset WHERE id = ${datasetId} FOR NO KEY UPDATE`;
  if (dataset?.count === erasures.count) return new Map();
  const rows = await transaction<{ id: number; userId: number | null }[]>`
    SELECT id, merged_into_id AS "userId"
    FROM unnest(${[...entityIds]}::int[]) AS given (id) LEFT JOIN entity USING (id)
    WHERE entity.key IS NULL OR merged_into_id IS NOT NULL`;
  return new Map(rows.map(({ id, userId }) => [id, userId]));
}
