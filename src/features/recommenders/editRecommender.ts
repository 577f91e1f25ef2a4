import type { Database } from '../../platform/database/Database.js';
import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { requireBias } from '../biases/requireBias.js';
import { biasStore } from '../biases/store/biasStore.js';
import { checkVersion } from '../checks/checkVersion.js';
import type { Dataset } from '../datasets/Dataset.js';
import { changeSettings } from '../datasets/store/changeSettings.js';
import type { SettingsTransaction } from '../datasets/store/SettingsTransaction.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import { checkRecommender } from './checkRecommender.js';
import type { Edit } from './Edit.js';
import type { Recommender } from './Recommender.js';
import type { RecommenderDraft } from './RecommenderDraft.js';
import { requireRecommender } from './requireRecommender.js';
import { recommenderStore } from './store/recommenderStore.js';

interface Editor {
  transaction: SettingsTransaction;
  /** The serving version. It fails if there is none. */
  serving: () => Recommender;
  /** Checks a draft, and saves it as the next version. */
  save: (draft: RecommenderDraft, field: FieldPath) => Promise<Recommender>;
}

/** Reads and changes one recommender under the dataset's lock, so that no edit is built on a stale version. */
export function editRecommender<T>(
  db: Database,
  dataset: Dataset,
  name: string,
  { caller, expectedVersion }: Edit,
  change: (editor: Editor) => Promise<T>,
): Promise<T> {
  return changeSettings(db, dataset, async (transaction, current) => {
    const all = await recommenderStore.list(transaction, current.id);
    const visible = all.filter((recommender) => mayUseRecommender(caller, recommender.name));
    const version = all.find((recommender) => recommender.name === name)?.version ?? 0;
    checkVersion(`The recommender "${name}"`, version, expectedVersion);

    return change({
      transaction,
      serving: () => requireRecommender(visible, name),
      async save(draft, field) {
        const spec = checkRecommender(current, draft, field);
        const biases = spec.biases.length > 0 ? await biasStore.list(transaction, current.id) : [];
        spec.biases.forEach((bias, index) => requireBias(biases, bias, [...field, 'biases', index]));
        return recommenderStore.append(transaction, {
          ...spec,
          datasetId: current.id,
          name,
          author: caller.name,
        });
      },
    });
  });
}
