import type { Database } from '../../platform/database/Database.js';
import { checkName } from '../checks/checkName.js';
import type { Dataset } from '../datasets/Dataset.js';
import type { Edit } from './Edit.js';
import { editRecommender } from './editRecommender.js';
import type { Recommender } from './Recommender.js';
import type { RecommenderDraft } from './RecommenderDraft.js';

/** Creates a recommender, or replaces all of it with a new version. */
export async function saveRecommender(
  db: Database,
  dataset: Dataset,
  input: RecommenderDraft & { name: string },
  edit: Edit,
): Promise<Recommender> {
  checkName(input.name, ['input', 'name']);
  return editRecommender(db, dataset, input.name, edit, ({ save }) => save(input, ['input']));
}
