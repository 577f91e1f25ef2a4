import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';

/** The message calls the list by the last part of `field`. */
export function checkLength(list: readonly unknown[], min: 0 | 1, max: number, field: FieldPath): void {
  const name = `"${field.at(-1)}"`;
  if (list.length < min) throw new MeanderError('BAD_USER_INPUT', `${name} cannot be empty.`, field);
  if (list.length > max) {
    throw new MeanderError('LIMIT_EXCEEDED', `${name} holds at most ${max}, not ${list.length}.`, field);
  }
}
