import type { ImportTransaction } from './inImportTurn.js';

/** If `run` fails, its writes and locks are undone, and the import's transaction can go on. */
export function inSavepoint<T>(
  transaction: ImportTransaction,
  run: (transaction: ImportTransaction) => Promise<T>,
): Promise<T> {
  return transaction.savepoint(run);
}
