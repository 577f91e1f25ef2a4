import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { isStorable } from '../../checks/isStorable.js';

export function checkLabel(label: string): void {
  if (label.length > limits.labelLength) {
    throw new MeanderError('LIMIT_EXCEEDED', `A label holds at most ${limits.labelLength} characters.`);
  }
  if (!isStorable(label)) throw new MeanderError('BAD_USER_INPUT', 'A label cannot hold NUL.');
}
