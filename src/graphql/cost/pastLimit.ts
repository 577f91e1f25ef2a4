import { MeanderError } from '../../platform/errors/MeanderError.js';

/** `message` has a `#` where the limit goes. */
export function pastLimit(message: string, limit: number): MeanderError {
  return new MeanderError('LIMIT_EXCEEDED', message.replace('#', limit.toLocaleString('en')));
}
