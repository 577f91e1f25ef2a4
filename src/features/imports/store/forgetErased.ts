import type { Dataset } from '../../datasets/Dataset.js';
import { possibleKeysIn } from '../../privacy/possibleKeysIn.js';
import { erasedAmong } from '../../privacy/store/erasedAmong.js';
import type { ImportOptions } from '../ImportOptions.js';
import type { Reading } from '../Reading.js';
import { parseCondition } from '../reading/parseCondition.js';
import { forgetInImports } from './forgetInImports.js';
import type { ImportTransaction } from './inImportTurn.js';

/**
 * Takes keys that were erased before or during an import out of its new record. It locks the dataset's row, so that a
 * later erasure waits for the commit and finds the record itself.
 */
export async function forgetErased(
  sql: ImportTransaction,
  dataset: Dataset,
  { table, options }: Reading<ImportOptions>,
): Promise<void> {
  await sql`SELECT FROM dataset WHERE id = ${dataset.id} FOR NO KEY UPDATE`;
  const values = (options.where ?? []).map((text) => parseCondition(text).value);
  const texts = [...table.fileNames.flatMap(possibleKeysIn), ...values];
  for (const { domain, keys } of await erasedAmong(sql, dataset, texts))
    await forgetInImports(sql, dataset.id, domain, keys);
}
