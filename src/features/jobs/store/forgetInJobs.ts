import type { Fragment, TransactionSql } from 'postgres';
import { erasedError } from './erasedError.js';

/** Takes erased keys out of a dataset's jobs, and deletes all its files, since any of them may hold one. */
export async function forgetInJobs(sql: TransactionSql, dataset: string, keys: string[]): Promise<void> {
  const variables = JSON.stringify({ keys });
  const namesKey = (json: Fragment): Fragment =>
    sql`jsonb_path_exists(${json}, '$.** ? (@ == $keys[*])', ${variables}::text::jsonb)`;
  const containsKey = (text: Fragment): Fragment =>
    sql`EXISTS (SELECT FROM unnest(${keys}::text[]) AS key WHERE strpos(${text}, key) > 0)`;
  // These hold only names, settings and figures. A win takes its pins and boosts from the recommender as it is saved.
  const isKeyless = sql`kind IN ('EVALUATION', 'TUNING')`;

  await sql`
    UPDATE job SET state = 'CANCELLED', input = NULL, finished_at = now()
    WHERE dataset = ${dataset} AND NOT ${isKeyless} AND ${namesKey(sql`input`)}`;
  await sql`
    UPDATE job SET
      saw_erasure = saw_erasure OR state <> 'QUEUED',
      result = CASE WHEN ${isKeyless} OR NOT ${namesKey(sql`result - quoting_fields`)}
        THEN result - quoting_fields END,
      error = CASE WHEN error IS NOT NULL AND (quoting_fields <> '{}' OR ${containsKey(sql`error`)})
        THEN ${erasedError} ELSE error END,
      file_name = CASE WHEN NOT ${containsKey(sql`file_name`)} THEN file_name END
    WHERE dataset = ${dataset}`;
  await sql`DELETE FROM stored_file WHERE dataset = ${dataset}`;
}
