import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Bias } from './Bias.js';

/** Finds one of a dataset's saved biases, or fails with the valid choices. */
export function requireBias(biases: readonly Bias[], name: string, field?: FieldPath): Bias {
  const bias = biases.find((candidate) => candidate.name === name);
  if (bias) return bias;
  throw new MeanderError('NOT_FOUND', `There is no bias "${name}". ${choicesOf(biases)}`, field);
}
