import type { GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { explainOutage } from '../platform/database/explainOutage.js';
import { MeanderError } from '../platform/errors/MeanderError.js';

/** What a caller may know of a failure. Only a `MeanderError` is written for them; any other goes to the log. */
export function describeError(failure: unknown, log: Logger): GraphQLFormattedError {
  const error = explainOutage(failure);
  if (error instanceof MeanderError) {
    return { message: error.message, extensions: { code: error.code, field: error.field?.map(String) } };
  }
  log.error({ err: error }, 'A request failed');
  return { message: 'Internal error.', extensions: { code: 'INTERNAL_SERVER_ERROR' } };
}
