import type { Database } from '../../platform/database/Database.js';
import { checkVersion } from '../checks/checkVersion.js';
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
  expectedVersion?: number | null,
): Promise<SavedBias> {
  return changeSettings(db, dataset, async (transaction, current) => {
    const bias = checkBias(current, input, ['input']);
    const version = await biasStore.versionOf(transaction, current.id, bias.name);
    checkVersion(`The bias "${bias.name}"`, version, expectedVersion);
    return biasStore.save(transaction, current.id, bias);
  });
}
