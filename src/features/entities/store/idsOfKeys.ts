import type { Fragment, Sql, TransactionSql } from 'postgres';
import type { EntityKey } from '../EntityKey.js';

/** SQL for a JSON list of the entities' ids, in their order: null if missing, and the user's for a merged visitor. */
export function idsOfKeys(sql: Sql | TransactionSql, entities: readonly EntityKey[]): Fragment {
  return sql`array_to_json(ARRAY(
    SELECT (SELECT coalesce(merged_into_id, id) FROM entity WHERE domain_id = given.domain_id AND key = given.key)
    FROM unnest(${entities.map(({ domainId }) => domainId)}::int[], ${entities.map(({ key }) => key)}::text[])
      WITH ORDINALITY AS given (domain_id, key, position)
    ORDER BY position
  ))`;
}
