import type { TransactionSql } from 'postgres';
import { mayNameKey } from '../../privacy/mayNameKey.js';
import { erasedError } from './erasedError.js';

/** Takes erased keys out of a dataset's jobs, and deletes all its files, since any of them may hold one. */
export async function forgetInJobs(sql: TransactionSql, dataset: string, keys: string[]): Promise<void> {
  // Of an input, only an import's conditions can hold a key. Without its upload, it cannot begin or begin again.
  const jobs = await sql<{ id: number; fileName: string | null; error: string | null }[]>`
    UPDATE job SET
      saw_erasure = saw_erasure OR state <> 'QUEUED',
      input = input #- '{options,where}',
      result = result - quoting_fields,
      error = CASE WHEN error IS NOT NULL AND quoting_fields <> '{}' THEN ${erasedError} ELSE error END
    WHERE dataset = ${dataset}
    RETURNING id, file_name AS "fileName", error`;
  const naming = (field: 'fileName' | 'error'): number[] =>
    jobs.filter((job) => mayNameKey(job[field] ?? '', keys)).map(({ id }) => id);
  await sql`UPDATE job SET file_name = NULL WHERE id = ANY(${naming('fileName')}::int[])`;
  await sql`UPDATE job SET error = ${erasedError} WHERE id = ANY(${naming('error')}::int[])`;
  await sql`DELETE FROM stored_file WHERE dataset = ${dataset}`;
}
