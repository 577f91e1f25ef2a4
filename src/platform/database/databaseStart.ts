import type { Fragment, Sql, TransactionSql } from 'postgres';

/** When the PostgreSQL server that answers was started, in seconds. It is another after a restart or a failover. */
export function databaseStart(sql: Sql | TransactionSql): Fragment {
  return sql`extract(epoch FROM pg_postmaster_start_time())::float8`;
}
