import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Recommender } from './Recommender.js';

/** The error lists `recommenders`, so pass only those that the caller may see. */
export function requireRecommender(
  recommenders: readonly Recommender[],
  name: string,
  field: FieldPath = ['recommender'],
): Recommender {
  const recommender = recommenders.find((candidate) => candidate.name === name);
  if (recommender) return recommender;
  throw new MeanderError('NOT_FOUND', `There is no recommender "${name}". ${choicesOf(recommenders)}`, field);
}
