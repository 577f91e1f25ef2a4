export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'ALREADY_EXISTS'
  | 'CONFLICT'
  | 'LIMIT_EXCEEDED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'RATE_LIMITED'
  | 'OVERLOADED'
  | 'UNAVAILABLE';

/** A failure whose message is written for the caller. Any other error is internal, and is never shown to one. */
export class MeanderError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The path to the input at fault, such as `['input', 'factors', 0, 'weight']`. */
    readonly field?: FieldPath,
  ) {
    super(message);
  }
}

export type FieldPath = readonly (string | number)[];
