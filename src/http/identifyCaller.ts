import type { FastifyRequest } from 'fastify';
import type { Services } from '../features/Services.js';
import { readBearerKey } from './readBearerKey.js';
import { readSessionToken } from './readSessionToken.js';
import { requireSameOrigin } from './requireSameOrigin.js';

/** An `onRequest` hook. It runs before the body is read, so a caller with no key cannot make the server parse one. */
export function identifyCaller({
  authenticator,
  sessions,
  rates,
}: Services): (request: FastifyRequest) => Promise<void> {
  return async (request) => {
    const { authorization } = request.headers;
    // A proxy that asks for a password makes browsers send a header of another scheme.
    const token = !/^Bearer\b/i.test(authorization ?? '') && (await readSessionToken(request, sessions));
    if (token) requireSameOrigin(request);
    const caller = token
      ? sessions.authenticate(token)
      : authenticator.authenticate(readBearerKey(authorization));
    request.caller = await caller;
    request.hasSession = Boolean(token);
    rates.take(request.caller.keyId);
  };
}
