import type { TransactionSql } from 'postgres';

const lockClass = 1_701_994_867;

/**
 * Keeps the creation of entities apart from erasures and merges, until the transaction ends. It is an advisory lock,
 * since a long import shares the dataset's row through its foreign keys. Locks are taken in the order: this one,
 * entities' rows, the dataset's row, stored events' rows.
 */
export async function erasureLock(
  transaction: TransactionSql,
  datasetId: number,
  mode: 'shared' | 'exclusive',
): Promise<void> {
  if (mode === 'shared') await transaction`SELECT pg_advisory_xact_lock_shared(${lockClass}, ${datasetId})`;
  else await transaction`SELECT pg_advisory_xact_lock(${lockClass}, ${datasetId})`;
}
