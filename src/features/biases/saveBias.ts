import type { Database } from '../../platform/database/Database.js';
import type { FieldPath } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { changeSettings } from '../datasets/store/changeSettings.js';
import { type BiasDraft, checkBias } from './checkBias.js';
import type { SavedBias } from './SavedBias.js';
import { biasStore } from './store/biasStore.js';

/** Creates or replaces a bias. */
export function saveBias(
  db: Database,
  dataset: Dataset,
  input: BiasDraft,
  field: FieldPath = ['input'],
): Promise<SavedBias> {
  return changeSettings(db, dataset, (transaction, current) =>
    biasStore.save(transaction, current.id, checkBias(current, input, field)),
  );
}
