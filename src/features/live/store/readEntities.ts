import type { Sql, TransactionSql } from 'postgres';
import type { StoredEntity } from '../Catalogue.js';
import type { EntityDetails } from '../Dictionary.js';

type Row = [id: number, domainId: number, key: string, details: EntityDetails | null];

/** Streams the entities of some domains, or those with some ids, oldest first. */
export async function* readEntities(
  sql: Sql | TransactionSql,
  column: 'domain_id' | 'id',
  values: readonly number[],
): AsyncGenerator<StoredEntity[]> {
  const query = sql`
    SELECT id, domain_id, key,
      CASE WHEN label IS NOT NULL OR attributes IS NOT NULL OR listed OR hidden OR delisted OR merged_into_id IS NOT NULL
        THEN json_build_object('label', label, 'attributes', attributes, 'listed', listed, 'mergedIntoId', merged_into_id,
          'hidden', hidden OR delisted OR merged_into_id IS NOT NULL)
      END
    FROM entity WHERE ${sql(column)} = ANY(${values}::int[]) ORDER BY id`;
  for await (const rows of query.values().cursor(20_000)) {
    yield (rows as Row[]).map(([id, domainId, key, details]) => ({
      id,
      domainId,
      key,
      details: details ?? undefined,
    }));
  }
}
