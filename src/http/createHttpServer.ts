import type { ApolloServer } from '@apollo/server';
import cors from '@fastify/cors';
import { fastify, type FastifyInstance } from 'fastify';
import type { Services } from '../features/Services.js';
import type { Context } from '../graphql/Context.js';
import type { QueryGuard } from '../graphql/cost/QueryGuard.js';
import { readSettings } from '../platform/config/readSettings.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { limits } from '../platform/limits.js';
import { consoleRoutes } from './consoleRoutes.js';
import { fileRoutes } from './fileRoutes.js';
import { graphqlRoutes } from './graphqlRoutes.js';
import { healthRoutes } from './healthRoutes.js';
import { Load } from './Load.js';
import { requestIds } from './requestIds.js';
import { sendError } from './sendError.js';
import { sessionRoutes } from './sessionRoutes.js';
import { watchRequests } from './watchRequests.js';

export function createHttpServer(
  apollo: ApolloServer<Context>,
  guard: QueryGuard,
  services: Services,
): FastifyInstance {
  const server = fastify({
    // For a body that is read before any key is. The routes that take more say so.
    bodyLimit: limits.signInBytes,
    requestTimeout: limits.receiveMinutes * 60_000,
    genReqId: requestIds(),
    // A request that comes in on an open connection during a shutdown is answered, and the connection then closed.
    return503OnClosing: false,
    // `__proto__` is a valid name for an attribute, and JSON.parse makes it an ordinary property.
    onProtoPoisoning: 'ignore',
    onConstructorPoisoning: 'ignore',
  });
  const load = new Load();
  server.addHook('onClose', () => Promise.resolve(load.stop()));
  server.removeContentTypeParser('text/plain');
  server.setErrorHandler((error: Error, _request, reply) => sendError(reply, error, services.log));
  server.setNotFoundHandler(() => {
    throw new MeanderError('NOT_FOUND', 'There is nothing here. The API is at POST /graphql.');
  });
  watchRequests(server, load, services);

  const { corsOrigins } = readSettings();
  if (corsOrigins) {
    server.register(cors, {
      origin: corsOrigins.includes('*') ? '*' : corsOrigins,
      methods: ['GET', 'POST'],
      exposedHeaders: ['retry-after', 'x-request-id'],
      maxAge: 7200,
    });
  }

  server.register(healthRoutes, services);
  server.register((sheddable, _options, done) => {
    sheddable.addHook('onRequest', (request, _reply, next) => {
      load.enter(request, request.trace.startedAt);
      next();
    });
    sheddable.register(graphqlRoutes, { apollo, guard, load, services });
    for (const routes of [sessionRoutes, fileRoutes]) sheddable.register(routes, services);
    sheddable.register(consoleRoutes);
    done();
  });
  return server;
}
