import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from './Caller.js';
import { mayUseRecommender } from './mayUseRecommender.js';

/** An argument named `recommender` is checked centrally. Call this for a name that arrives in any other way. */
export function requireRecommenderAccess(caller: Caller, name: string, field?: FieldPath): void {
  if (mayUseRecommender(caller, name)) return;
  const message = `This key may use only these recommenders: ${caller.recommenders!.join(', ')}.`;
  throw new MeanderError('FORBIDDEN', message, field);
}
