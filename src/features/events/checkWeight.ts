import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';

/** For every kind of weight: an event's, a type's, a factor's and a seed's. */
export function checkWeight(weight: number, field?: FieldPath): void {
  if (weight >= limits.minWeight && weight <= limits.maxWeight) return;
  const range = `${limits.minWeight.toExponential()} to ${limits.maxWeight.toExponential()}`;
  throw new MeanderError('BAD_USER_INPUT', `A weight must be positive, from ${range}, not ${weight}.`, field);
}
