import { MeanderError } from '../errors/MeanderError.js';
import { isOutage } from './isOutage.js';

/** Words the loss of the database for a caller. Any other error is returned as it is. */
export function explainOutage<Other>(error: Other): Other | MeanderError {
  if (!isOutage(error)) return error;
  return new MeanderError(
    'UNAVAILABLE',
    'The database is unavailable. Try again shortly. A write that was under way is stored whole or not at all.',
  );
}
