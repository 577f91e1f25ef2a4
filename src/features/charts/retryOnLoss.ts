import { MeanderError } from '../../platform/errors/MeanderError.js';

const ATTEMPTS = 5;

/** Repeats work that gives null, which says that one of its entities was hidden or erased meanwhile. */
export async function retryOnLoss<T>(work: () => Promise<T | null>): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const result = await work();
    if (result !== null) return result;
  }
  throw new MeanderError('UNAVAILABLE', "The chart's entities keep being hidden or erased. Try again.");
}
