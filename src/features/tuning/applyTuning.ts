import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { draftOf } from '../recommenders/draftOf.js';
import type { Edit } from '../recommenders/Edit.js';
import { editRecommender } from '../recommenders/editRecommender.js';
import type { Recommender } from '../recommenders/Recommender.js';
import { type TuningReport, tuningOutcomes } from './TuningReport.js';

/** Saves a win as the next version, unless the version that it beat no longer serves. Rules and biases stay. */
export function applyTuning(
  db: Database,
  dataset: Dataset,
  report: TuningReport,
  caller: Edit['caller'],
): Promise<Recommender> {
  const { outcome, tuned, recommender, baseVersion, baseSavedAt } = report;
  if (!tuned || outcome === 'NO_WIN')
    throw new MeanderError('BAD_USER_INPUT', tuningOutcomes[outcome], ['job']);
  return editRecommender(db, dataset, recommender, { caller }, ({ serving, save }) => {
    const current = serving();
    // One that was deleted and made again starts its numbers afresh.
    if (current.version !== baseVersion || current.savedAt.toISOString() !== baseSavedAt) {
      const message = `The recommender "${recommender}" has changed since it was tuned. Tune it again.`;
      throw new MeanderError('CONFLICT', message, ['job']);
    }
    return save(draftOf({ ...current, ...tuned }), []);
  });
}
