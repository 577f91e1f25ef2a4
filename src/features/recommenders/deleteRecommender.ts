import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Edit } from './Edit.js';
import { editRecommender } from './editRecommender.js';
import { recommenderStore } from './store/recommenderStore.js';

/** Deletes a recommender with all its versions. */
export function deleteRecommender(db: Database, dataset: Dataset, name: string, edit: Edit): Promise<void> {
  return editRecommender(db, dataset, name, edit, ({ transaction, serving }) =>
    recommenderStore.delete(transaction, dataset.id, serving().name),
  );
}
