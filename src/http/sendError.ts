import type { FastifyError, FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { describeError } from '../graphql/describeError.js';
import { type ErrorCode, MeanderError } from '../platform/errors/MeanderError.js';
import { limits } from '../platform/limits.js';

const statuses: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  OVERLOADED: 503,
  UNAVAILABLE: 503,
};

/** Answers a request that failed before GraphQL ran, in GraphQL's shape, so that a client reads one kind of error. */
export function sendError(reply: FastifyReply, error: Error, log: Logger): void {
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413) {
    const message = `A request's body holds at most ${limits.bodyBytes / 2 ** 20} MiB.`;
    return sendError(reply, new MeanderError('LIMIT_EXCEEDED', message), log);
  }
  if (statusCode < 500) {
    const message = statusCode === 415 ? 'Send the body as "Content-Type: application/json".' : error.message;
    reply.code(statusCode).send({ errors: [{ message, extensions: { code: 'BAD_REQUEST' } }] });
    return;
  }
  const status = error instanceof MeanderError ? statuses[error.code] : 500;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(status).send({ errors: [describeError(error, log)] });
}
