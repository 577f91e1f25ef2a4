import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { isStorable } from '../checks/isStorable.js';

/** `subject` begins the message, as in "A label". */
export function checkText(
  text: string,
  subject: string,
  field: FieldPath,
  maxLength: number = limits.labelLength,
): void {
  if (text.length > maxLength) {
    throw new MeanderError('LIMIT_EXCEEDED', `${subject} holds at most ${maxLength} characters.`, field);
  }
  if (!isStorable(text)) {
    throw new MeanderError('BAD_USER_INPUT', `${subject} must be valid Unicode, without NUL.`, field);
  }
}
