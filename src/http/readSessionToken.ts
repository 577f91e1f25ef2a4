import { parse } from 'cookie';
import type { FastifyRequest } from 'fastify';
import type { Sessions } from '../features/sessions/Sessions.js';

export async function readSessionToken(
  { headers }: FastifyRequest,
  sessions: Sessions,
): Promise<string | undefined> {
  return headers.cookie && parse(headers.cookie)[await sessions.cookieName()];
}
