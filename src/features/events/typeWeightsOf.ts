import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireEventType } from './requireEventType.js';

/**
 * The multiplier of each type that counts, by id, where 0 is no type. A type that is asked for by name counts whatever
 * its effect, and then no other does.
 */
export function typeWeightsOf(
  dataset: Dataset,
  names?: readonly string[] | null,
  field: FieldPath = [],
): Map<number, number> {
  if (names) checkLength(names, 1, limits.eventTypes, field);
  const types = names
    ? names.map((name, index) => requireEventType(dataset, name, [...field, index]))
    : [{ id: 0, weight: 1, effect: 'COUNT' }, ...dataset.eventTypes].filter(
        ({ effect }) => effect === 'COUNT',
      );
  return new Map(types.map(({ id, weight, effect }) => [id, effect === 'COUNT' ? weight : 1]));
}
