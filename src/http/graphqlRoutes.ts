import type { ApolloServer } from '@apollo/server';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyPluginCallback } from 'fastify';
import { OperationTypeNode } from 'graphql';
import type { Services } from '../features/Services.js';
import type { Context } from '../graphql/Context.js';
import type { QueryGuard } from '../graphql/cost/QueryGuard.js';
import { limits } from '../platform/limits.js';
import { holdBody } from './holdBody.js';
import { identifyCaller } from './identifyCaller.js';
import type { Load } from './Load.js';
import { retryLater } from './retryLater.js';

interface Options {
  apollo: ApolloServer<Context>;
  guard: QueryGuard;
  load: Load;
  services: Services;
}

export const graphqlRoutes: FastifyPluginCallback<Options> = (
  server,
  { apollo, guard, load, services },
  done,
) => {
  const answer = fastifyApolloHandler(apollo, {
    context: ({ caller, trace, hasSession }) =>
      Promise.resolve({ caller: caller!, trace, hasSession, ...services }),
  });

  server.post('/graphql', {
    bodyLimit: limits.bodyBytes,
    onRequest: identifyCaller(services),
    preParsing: (request, _reply, body, parse) => parse(null, holdBody(load, request, body)),
    async handler(request, reply) {
      const { trace } = request;
      const operation = guard.admit(request.body);
      trace.fields = operation?.fields;
      const body: unknown = await answer.call(this, request, reply);
      // Apollo refuses a malformed body before any plugin hears of it.
      if (reply.statusCode === 400 && !trace.codes) trace.noteError('BAD_REQUEST');
      // Part of a mutation may have been stored, so it must not look as if it could be sent again.
      if (trace.codes?.has('OVERLOADED') && operation?.type === OperationTypeNode.QUERY)
        retryLater(reply).code(503);
      return body;
    },
  });
  done();
};
