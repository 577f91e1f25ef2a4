import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkRange } from '../checks/checkRange.js';
import type { Dataset } from '../datasets/Dataset.js';
import { draftOf } from './draftOf.js';
import type { Edit } from './Edit.js';
import { editRecommender } from './editRecommender.js';
import type { Recommender } from './Recommender.js';
import { recommenderStore } from './store/recommenderStore.js';

/** Saves an old version as a new one. It is checked again, since a domain or bias that it names may be gone. */
export function rollBackRecommender(
  db: Database,
  dataset: Dataset,
  name: string,
  version: number,
  edit: Edit,
): Promise<Recommender> {
  return editRecommender(db, dataset, name, edit, async ({ transaction, serving, save }) => {
    checkRange(version, { min: 1, max: serving().version, whole: true }, ['version']);
    const [old] = await recommenderStore.versions(transaction, dataset.id, name, version, 1);
    try {
      return await save(draftOf(old), []);
    } catch (error) {
      if (!(error instanceof MeanderError)) throw error;
      throw new MeanderError(error.code, `Version ${version} is no longer valid. ${error.message}`, [
        'version',
      ]);
    }
  });
}
