import { MeanderError } from '../../platform/errors/MeanderError.js';

/** `option` is the one that is at fault, or that would mend it. */
export function refusal(message: string, option?: string): MeanderError {
  return new MeanderError('BAD_USER_INPUT', message, option === undefined ? undefined : [option]);
}
