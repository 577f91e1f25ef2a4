import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';

export interface Range {
  min: number;
  max: number;
  /** The minimum itself is refused. */
  aboveMin?: boolean;
  whole?: boolean;
  /** A greater number is refused as past a limit, not as a mistake. */
  maxIsLimit?: boolean;
}

/** The message calls the number by the last part of `field`. */
export function checkRange(
  value: number,
  { min, max, aboveMin, whole, maxIsLimit }: Range,
  field: FieldPath,
): void {
  if ((aboveMin ? value > min : value >= min) && value <= max && (!whole || Number.isInteger(value))) return;
  const range = aboveMin ? `above ${min} and at most ${max}` : `from ${min} to ${max}`;
  const message = `"${field.at(-1)}" must be ${whole ? 'a whole number ' : ''}${range}, not ${value}.`;
  throw new MeanderError(maxIsLimit && value > max ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT', message, field);
}
