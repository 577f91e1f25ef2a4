import type { FastifyError, FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { describeError } from '../graphql/describeError.js';
import { type ErrorCode, MeanderError } from '../platform/errors/MeanderError.js';
import { retryLater } from './retryLater.js';

const statuses: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  OVERLOADED: 503,
  UNAVAILABLE: 503,
};

/** Answers a request that failed before GraphQL ran, in GraphQL's shape, so that a client reads one kind of error. */
export function sendError(reply: FastifyReply, error: Error, log: Logger): void {
  const { trace, routeOptions } = reply.request;
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) {
    const message = `The body of this request holds at most ${routeOptions.bodyLimit.toLocaleString('en')} bytes.`;
    return sendError(reply, new MeanderError('LIMIT_EXCEEDED', message), log);
  }
  const isMalformed = statusCode < 500 && !(error instanceof MeanderError);
  const message = statusCode === 415 ? 'Send the body as "Content-Type: application/json".' : error.message;
  const shown = isMalformed
    ? { message, extensions: { code: 'BAD_REQUEST' } }
    : describeError(error, trace.logIn(log));
  const code = shown.extensions?.code as ErrorCode;
  const status = isMalformed ? statusCode : (statuses[code] ?? 500);
  trace.noteError(code);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) retryLater(reply);
  reply.code(status).send({ errors: [shown] });
}
