import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { checkKey } from '../../entities/checkKey.js';
import { checkWeight } from '../../events/checkWeight.js';
import type { SeedList } from '../RankingRequest.js';

/** Users or items by key, as the shorthands take them. `field` is the argument that they came in. */
export function seedsInRole(
  dataset: Dataset,
  role: 'user' | 'item',
  field: string,
  given: string | readonly string[],
  weights?: readonly number[] | null,
): SeedList {
  const keys = typeof given === 'string' ? [given] : given;
  const domain = role === 'user' ? dataset.userDomain : dataset.itemDomain;
  if (domain === null && keys.length > 0) {
    const message = `Dataset "${dataset.name}" has no ${role} domain. Use recommend, which takes any domain.`;
    throw new MeanderError('BAD_USER_INPUT', message, [field]);
  }
  if (weights && weights.length !== keys.length) {
    throw new MeanderError('BAD_USER_INPUT', `Give one weight for each of the ${keys.length} ${field}.`, [
      'weights',
    ]);
  }
  keys.forEach((key, index) => checkKey(key, keys === given ? [field, index] : [field]));
  weights?.forEach((weight, index) => checkWeight(weight, ['weights', index]));
  return {
    field: [field],
    seeds: keys.map((key, index) => ({ domain: domain!, key, weight: weights?.[index] ?? 1 })),
  };
}
