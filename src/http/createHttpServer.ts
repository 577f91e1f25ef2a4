import type { ApolloServer } from '@apollo/server';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { fastify, type FastifyInstance } from 'fastify';
import type { Caller } from '../features/keys/Caller.js';
import type { Services } from '../features/Services.js';
import type { Context } from '../graphql/Context.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { limits } from '../platform/limits.js';
import { consoleRoutes } from './consoleRoutes.js';
import { fileRoutes } from './fileRoutes.js';
import { identifyCaller } from './identifyCaller.js';
import { sendError } from './sendError.js';
import { sessionRoutes } from './sessionRoutes.js';

export function createHttpServer(apollo: ApolloServer<Context>, services: Services): FastifyInstance {
  const server = fastify({
    bodyLimit: limits.bodyBytes,
    // `__proto__` is a valid name for an attribute, and JSON.parse makes it an ordinary property.
    onProtoPoisoning: 'ignore',
    onConstructorPoisoning: 'ignore',
  });
  server.removeContentTypeParser('text/plain');
  server.decorateRequest('caller', null);
  server.setErrorHandler((error: Error, _request, reply) => sendError(reply, error, services.log));
  server.setNotFoundHandler(() => {
    throw new MeanderError('NOT_FOUND', 'There is nothing here. The API is at POST /graphql.');
  });

  // The server listens only once it can take requests, and Fastify answers 503 while it closes.
  for (const path of ['/healthz', '/readyz']) server.get(path, () => ({ status: 'ok' }));

  server.post('/graphql', {
    onRequest: identifyCaller(services),
    handler: fastifyApolloHandler(apollo, {
      context: (request) => Promise.resolve({ ...services, caller: request.getDecorator<Caller>('caller') }),
    }),
  });
  for (const routes of [sessionRoutes, fileRoutes]) server.register(routes, services);
  server.register(consoleRoutes);
  return server;
}
