import { requireBias } from '../biases/requireBias.js';
import type { Caller } from '../keys/Caller.js';
import { requireRecommenderAccess } from '../keys/requireRecommenderAccess.js';
import type { Replica } from '../live/Replica.js';
import { checkRecommender } from '../recommenders/checkRecommender.js';
import type { RecommenderDraft } from '../recommenders/RecommenderDraft.js';
import { Model } from './Model.js';

/** An unsaved recommender, checked as saving it would be. */
export function draftModel(
  replica: Replica,
  caller: Caller,
  draft: RecommenderDraft & { name: string },
): Model {
  const { dataset, biases } = replica.configuration;
  requireRecommenderAccess(caller, draft.name, ['draft', 'name']);
  const spec = checkRecommender(dataset, draft, ['draft']);
  spec.biases.forEach((name, index) => requireBias(biases, name, ['draft', 'biases', index]));
  return new Model(replica, spec);
}
