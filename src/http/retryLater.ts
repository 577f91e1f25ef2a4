import type { FastifyReply } from 'fastify';

export function retryLater(reply: FastifyReply): FastifyReply {
  return reply.header('retry-after', '1');
}
