import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';

/** A rating may be on any scale, zero and negative included, so long as sums of ratings stay finite. */
export function checkRating(rating: number, field?: FieldPath): void {
  if (Math.abs(rating) <= limits.maxWeight) return;
  const bound = limits.maxWeight.toExponential();
  const message = `A rating must be a number from -${bound} to ${bound}, not ${rating}.`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}
