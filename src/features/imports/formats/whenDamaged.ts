import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { messageOf } from '../../../platform/errors/messageOf.js';
import { refusal } from '../refusal.js';

/** Makes a handler for whatever a library throws at bytes that it cannot parse. */
export function whenDamaged(what: string, signal?: AbortSignal): (error: unknown) => never {
  return (error) => {
    signal?.throwIfAborted();
    throw error instanceof MeanderError
      ? error
      : refusal(`${what} is damaged or cut short: ${messageOf(error)}`);
  };
}
