import { MeanderError } from '../../platform/errors/MeanderError.js';

const attempts = 20;

/** Rolls back a write because one of its entities was erased or merged after it was looked up. */
export class Race extends Error {}

/** Runs a write again, from its look-ups, each time that it throws `Race`. */
export async function retryAfterRace<T>(write: () => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < attempts; attempt++) {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof Race)) throw error;
    }
  }
  throw new MeanderError(
    'OVERLOADED',
    'These entities keep being erased or merged. Nothing was written; try again.',
  );
}
