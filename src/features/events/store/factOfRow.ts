import type { Fragment, Sql, TransactionSql } from 'postgres';

/** SQL that turns a row of `event` into an `EventFact`, exactly. */
export function factOfRow(sql: Sql | TransactionSql): Fragment {
  return sql`json_build_array(entity_ids, (extract(epoch FROM time) * 1000)::bigint, weight, type_id, rating)`;
}
