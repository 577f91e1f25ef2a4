import type { Sql, TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { erasureDigest } from '../../privacy/erasureDigest.js';
import type { Erasures } from '../../privacy/Erasures.js';
import { erasureLock } from '../../privacy/store/erasureLock.js';
import { findErasedKeys } from '../../privacy/store/tombstoneStore.js';
import type { EntityKey } from '../EntityKey.js';
import { idsOfKeys } from './idsOfKeys.js';

const keysPerTransaction = 5000;

/**
 * The ids of distinct entities, in their order, creating those that are missing. A merged visitor gives its user's id.
 * A key that was erased after `erasures` was loaded is not created, and gives 0, which is no entity's id.
 * It commits on connections of its own. Any id may be erased or merged later: see `findStaleEntities`.
 */
export async function resolveEntities(
  { sql }: Database,
  dataset: Dataset,
  entities: readonly EntityKey[],
  erasures: Erasures,
): Promise<number[]> {
  const ids: number[] = [];
  for (let start = 0; start < entities.length; start += keysPerTransaction) {
    const part = entities.slice(start, start + keysPerTransaction);
    const found = await lookUp(sql, dataset, part, erasures);
    const missing = part.filter((_, index) => found[index] === null);
    const created = missing.length > 0 ? await create(sql, dataset, missing, erasures) : [];
    let next = 0;
    for (const id of found) ids.push(id ?? created[next++] ?? 0);
  }
  return ids;
}

/** Null for an entity that may be created. */
async function lookUp(
  sql: Sql | TransactionSql,
  dataset: Dataset,
  entities: readonly EntityKey[],
  erasures: Erasures,
): Promise<(number | null)[]> {
  const [{ ids, count }] = await sql<{ ids: (number | null)[]; count: number | null }[]>`
    SELECT (SELECT erasure_count FROM dataset WHERE id = ${dataset.id}) AS count, ${idsOfKeys(sql, entities)} AS ids`;
  if (count === erasures.count) return ids;
  if (count === null) return ids.fill(0);
  const digests = entities.map((entity) => erasureDigest(dataset, entity));
  const erasedAt = await findErasedKeys(sql, dataset.id, digests);
  return ids.map((id, index) =>
    erasedAt.get(digests[index]) === erasures.erasedAt(entities[index]) ? id : 0,
  );
}

function create(
  sql: Sql,
  dataset: Dataset,
  entities: readonly EntityKey[],
  erasures: Erasures,
): Promise<(number | null)[]> {
  return sql.begin(async (transaction) => {
    await erasureLock(transaction, dataset.id, 'shared');
    const found = await lookUp(transaction, dataset, entities, erasures);
    const missing = entities.filter((_, index) => found[index] === null);
    // Writers that insert in one order cannot deadlock.
    await transaction`
      INSERT INTO entity (domain_id, key)
      SELECT * FROM unnest(${missing.map(({ domainId }) => domainId)}::int[], ${missing.map(({ key }) => key)}::text[])
        AS given (domain_id, key)
      ORDER BY domain_id, key COLLATE "C"
      ON CONFLICT DO NOTHING`;
    return lookUp(transaction, dataset, entities, erasures);
  });
}
