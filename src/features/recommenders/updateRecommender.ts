import type { Database } from '../../platform/database/Database.js';
import type { Draft } from '../checks/Draft.js';
import type { Dataset } from '../datasets/Dataset.js';
import { draftOf } from './draftOf.js';
import type { Edit } from './Edit.js';
import { editRecommender } from './editRecommender.js';
import type { Recommender } from './Recommender.js';
import type { RecommenderDraft } from './RecommenderDraft.js';

/** Saves a new version that differs from the serving one only in what is given. */
export function updateRecommender(
  db: Database,
  dataset: Dataset,
  name: string,
  changes: Draft<RecommenderDraft>,
  edit: Edit,
): Promise<Recommender> {
  return editRecommender(db, dataset, name, edit, ({ serving, save }) =>
    save(draftOf(serving(), changes), ['input']),
  );
}
