import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';

/** Keys and event ids are exact text, so whatever PostgreSQL would refuse or alter is refused here. */
export function checkKey(key: string, field?: FieldPath): void {
  if (key === '') throw new MeanderError('BAD_USER_INPUT', 'A key cannot be empty.', field);
  if (key.length > limits.keyLength) {
    throw new MeanderError('LIMIT_EXCEEDED', `A key holds at most ${limits.keyLength} characters.`, field);
  }
  if (key.includes('\0')) throw new MeanderError('BAD_USER_INPUT', 'A key cannot hold NUL.', field);
  if (!key.isWellFormed()) throw new MeanderError('BAD_USER_INPUT', 'A key must be valid Unicode.', field);
}
