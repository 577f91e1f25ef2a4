import type { TransactionSql } from 'postgres';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Dataset } from '../../datasets/Dataset.js';
import type { EntityKey } from '../../entities/EntityKey.js';
import { idsOfKeys } from '../../entities/store/idsOfKeys.js';
import { erasureLock } from './erasureLock.js';

export interface PersonRow {
  id: number;
  key: string;
  mergedIntoId: number | null;
}

/**
 * Begins an erasure or a merge. Returns the rows of these entities, of the users that they were merged into, and of
 * those users' other visitors. From here on, every write that named them has either committed or will notice the race.
 */
export async function lockPeople(
  transaction: TransactionSql,
  dataset: Dataset,
  entities: readonly EntityKey[],
): Promise<PersonRow[]> {
  await erasureLock(transaction, dataset.id, 'exclusive');
  const [{ ids }] = await transaction<
    { ids: (number | null)[] }[]
  >`SELECT ${idsOfKeys(transaction, entities)} AS ids`;
  const rows = await transaction<PersonRow[]>`
    SELECT id, key, merged_into_id AS "mergedIntoId" FROM entity
    WHERE id = ANY(${ids}::int[]) OR merged_into_id = ANY(${ids}::int[])
    ORDER BY id FOR UPDATE`;
  const counted =
    await transaction`UPDATE dataset SET erasure_count = erasure_count + 1 WHERE id = ${dataset.id}`;
  if (counted.count === 0)
    throw new MeanderError('NOT_FOUND', `Dataset "${dataset.name}" was deleted.`, ['dataset']);
  return rows;
}
