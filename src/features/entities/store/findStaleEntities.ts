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
  const rows = await transaction<{ id: number; userId: number | null }[]>`
    SELECT entity_id AS id, user_id AS "userId"
    FROM stale_entities(${datasetId}, ${erasures.count}, ${[...entityIds]}::int[])`;
  return new Map(rows.map(({ id, userId }) => [id, userId]));
}
