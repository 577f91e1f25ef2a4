import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';

export function rowTooLong(line: number, longest: number = limits.rowLength): MeanderError {
  const most = longest.toLocaleString('en');
  return new MeanderError('LIMIT_EXCEEDED', `Line ${line}: a row holds at most ${most} characters.`);
}
