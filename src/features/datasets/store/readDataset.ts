import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Dataset } from '../Dataset.js';
import { selectDatasets } from './selectDatasets.js';
import type { SettingsTransaction } from './SettingsTransaction.js';

/** The dataset as this transaction sees it now. */
export async function readDataset(transaction: SettingsTransaction, id: number): Promise<Dataset> {
  const query = `${selectDatasets} WHERE id = $1`;
  const [row] = await transaction.$queryRawUnsafe<{ dataset: Dataset }[]>(query, id);
  if (row) return row.dataset;
  throw new MeanderError('NOT_FOUND', 'The dataset has just been deleted.', ['dataset']);
}
