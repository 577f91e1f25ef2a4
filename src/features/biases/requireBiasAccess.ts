import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Caller } from '../keys/Caller.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import { listRecommenders } from '../recommenders/store/listRecommenders.js';

/** To change a bias is to change every recommender that has it attached. */
export async function requireBiasAccess(
  db: Database,
  dataset: Dataset,
  caller: Caller,
  bias: string,
): Promise<void> {
  if (caller.recommenders === null) return;
  const recommenders = await listRecommenders(db, dataset.id);
  if (recommenders.some(({ name, biases }) => biases.includes(bias) && !mayUseRecommender(caller, name))) {
    throw new MeanderError(
      'FORBIDDEN',
      `The bias "${bias}" is attached to a recommender that this key may not use.`,
    );
  }
}
