import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from './Caller.js';

/** For a change that reaches every recommender of a dataset. */
export function requireAllRecommenders(caller: Caller): void {
  if (caller.recommenders === null) return;
  throw new MeanderError(
    'FORBIDDEN',
    'This changes the whole dataset, and the key is bound to some recommenders.',
  );
}
