import { serialize } from 'cookie';
import type { FastifyPluginCallback, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Services } from '../features/Services.js';
import { lifetimes } from '../features/sessions/lifetimes.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { readSessionToken } from './readSessionToken.js';
import { requireSameOrigin } from './requireSameOrigin.js';

const credentials = z.union([z.strictObject({ key: z.string() }), z.strictObject({ token: z.string() })]);

export const sessionRoutes: FastifyPluginCallback<Services> = (server, { authenticator, sessions }, done) => {
  /** Ends the session that the request came with, and hands over the next one's token. */
  async function replaceSession(reply: FastifyReply, token: string | null): Promise<FastifyReply> {
    const previous = await readSessionToken(reply.request, sessions);
    if (previous) await sessions.end(previous);
    const { origin, 'x-forwarded-proto': protocol } = reply.request.headers;
    const cookie = serialize(await sessions.cookieName(), token ?? '', {
      path: '/',
      httpOnly: true,
      sameSite: 'strict',
      secure: [origin, protocol].some((text) => /^https\b/i.test(String(text))),
      maxAge: token ? lifetimes.sessionMinutes * 60 : 0,
    });
    return reply.headers({ 'set-cookie': cookie, 'cache-control': 'no-store' }).code(204).send();
  }

  server.post('/session', async (request, reply) => {
    requireSameOrigin(request);
    const { data } = credentials.safeParse(request.body);
    if (!data) throw new MeanderError('BAD_USER_INPUT', 'Send either { "key": "…" } or { "token": "…" }.');
    const caller = await ('key' in data
      ? authenticator.authenticate(data.key)
      : sessions.redeemLink(data.token));
    return replaceSession(reply, await sessions.begin(caller));
  });

  server.delete('/session', (request, reply) => {
    requireSameOrigin(request);
    return replaceSession(reply, null);
  });
  done();
};
