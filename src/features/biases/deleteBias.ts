import type { Database } from '../../platform/database/Database.js';
import { checkUnused } from '../checks/checkUnused.js';
import { checkVersion } from '../checks/checkVersion.js';
import type { Dataset } from '../datasets/Dataset.js';
import { changeSettings } from '../datasets/store/changeSettings.js';
import { recommenderStore } from '../recommenders/store/recommenderStore.js';
import { requireBias } from './requireBias.js';
import { biasStore } from './store/biasStore.js';

export function deleteBias(
  db: Database,
  dataset: Dataset,
  name: string,
  expectedVersion?: number | null,
): Promise<void> {
  const field = ['name'];
  return changeSettings(db, dataset, async (transaction, { id }) => {
    requireBias(await biasStore.list(transaction, id), name, field);
    checkVersion(`The bias "${name}"`, await biasStore.versionOf(transaction, id, name), expectedVersion);
    const attached = (await recommenderStore.list(transaction, id)).filter(({ biases }) =>
      biases.includes(name),
    );
    checkUnused(`The bias "${name}"`, { recommender: attached }, field);
    await biasStore.delete(transaction, id, name);
  });
}
