import type { Fragment, Sql, TransactionSql } from 'postgres';

/**
 * SQL for whether a row of `entity` is in the catalogue or in an event, since a row outlives its last event.
 * For a bare EXISTS, PostgreSQL would scan the log in the hope of an early match, rather than use the index.
 */
export function isInUse(sql: Sql | TransactionSql): Fragment {
  return sql`(entity.listed OR EXISTS (
    WITH named AS MATERIALIZED (SELECT FROM event WHERE entity_ids @> ARRAY[entity.id]) SELECT FROM named
  ))`;
}
