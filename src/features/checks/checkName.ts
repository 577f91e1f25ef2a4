import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';

/** For the names that people give to configuration. They are shown in lists, so all of one must be visible. */
export function checkName(name: string, field?: FieldPath): void {
  const refuse = (message: string): never => {
    throw new MeanderError('BAD_USER_INPUT', message, field);
  };
  if (name.trim() === '') refuse('A name cannot be empty.');
  if (name.length > limits.nameLength) {
    throw new MeanderError('LIMIT_EXCEEDED', `A name holds at most ${limits.nameLength} characters.`, field);
  }
  if (/\p{Cc}/u.test(name)) refuse('A name cannot hold NUL, a line break or another control character.');
  if (!name.isWellFormed()) refuse('A name must be valid Unicode.');
  if (name !== name.trim()) refuse(`The name "${name}" cannot begin or end with a space.`);
}
