import { MeanderError } from '../../../platform/errors/MeanderError.js';
import type { Dataset } from '../../datasets/Dataset.js';
import type { SeedList } from '../RankingRequest.js';

/** Users or items by key, as the shorthands take them. `field` is the argument that they came in. */
export function seedsInRole(
  dataset: Dataset,
  role: 'user' | 'item',
  field: string,
  keys: readonly string[],
  weights?: readonly number[] | null,
): SeedList {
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
  return {
    field: [field],
    seeds: keys.map((key, index) => ({ domain: domain!, key, weight: weights?.[index] ?? 1 })),
  };
}
