import type { TransactionSql } from 'postgres';
import type { Database } from '../../../platform/database/Database.js';
import type { ImportControl } from '../ImportControl.js';

/** The one transaction of an import. Features hand it on to stores. */
export type ImportTransaction = TransactionSql;

const lockClass = 1_768_779_887;

/**
 * Runs an import in one transaction, after any other import of the dataset. The lock goes by name, since the dataset
 * may not exist yet, and no other kind of write takes it.
 */
export async function inImportTurn<T>(
  { sql }: Database,
  datasetName: string,
  { signal, onProgress }: ImportControl,
  run: (transaction: ImportTransaction) => Promise<T>,
): Promise<T> {
  try {
    const { result } = await sql.begin(async (transaction) => {
      // The last setting ends a long statement once its process is killed. Windows does not support it.
      await transaction`
        SELECT
          set_config('statement_timeout', '0', true),
          set_config('idle_in_transaction_session_timeout', '0', true),
          set_config('work_mem', '64MB', true),
          set_config('jit', 'off', true),
          (SELECT set_config(name, '1s', true) FROM pg_settings
           WHERE name = 'client_connection_check_interval' AND version() !~* 'windows|mingw|visual')`;
      const lock = transaction`${lockClass}, hashtext(${datasetName})`;
      const [{ free }] = await transaction<
        { free: boolean }[]
      >`SELECT pg_try_advisory_xact_lock(${lock}) AS free`;
      if (!free) {
        onProgress?.({ phase: 'waiting', share: null });
        await transaction`SELECT pg_advisory_xact_lock(${lock})`.signal(signal);
      }
      return { result: await run(transaction) };
    });
    return result;
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  }
}
