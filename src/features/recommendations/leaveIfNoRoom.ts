import { MeanderError } from '../../platform/errors/MeanderError.js';

/** For a build beside the graph that it replaces. It fits once the old graphs are gone, so it is left to its next query. */
export function leaveIfNoRoom(error: unknown): void {
  if (!(error instanceof MeanderError && error.code === 'OVERLOADED')) throw error;
}
