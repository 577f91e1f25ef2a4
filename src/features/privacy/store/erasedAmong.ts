import type { Sql, TransactionSql } from 'postgres';
import type { Dataset } from '../../datasets/Dataset.js';
import { erasureDigest } from '../erasureDigest.js';
import { findErasedKeys } from './tombstoneStore.js';

/** Those of the texts that are erased keys, for each domain that has any. */
export async function erasedAmong(
  sql: Sql | TransactionSql,
  dataset: Dataset,
  texts: readonly string[],
): Promise<{ domain: string; keys: string[] }[]> {
  if ((await sql`SELECT FROM erased_key WHERE dataset_id = ${dataset.id} LIMIT 1`).length === 0) return [];
  const distinct = [...new Set(texts)];
  const found = [];
  for (const { id: domainId, name } of dataset.loggedDomains) {
    const digests = distinct.map((key) => erasureDigest(dataset, { domainId, key }));
    const erased = await findErasedKeys(sql, dataset.id, digests);
    if (erased.size > 0)
      found.push({ domain: name, keys: distinct.filter((_, index) => erased.has(digests[index])) });
  }
  return found;
}
