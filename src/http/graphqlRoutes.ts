import type { ApolloServer } from '@apollo/server';
import type { FastifyPluginCallback } from 'fastify';
import { OperationTypeNode } from 'graphql';
import type { Services } from '../features/Services.js';
import type { Context } from '../graphql/Context.js';
import type { QueryGuard } from '../graphql/cost/QueryGuard.js';
import { runOperation } from '../graphql/runOperation.js';
import { limits } from '../platform/limits.js';
import { holdBody } from './holdBody.js';
import { identifyCaller } from './identifyCaller.js';
import type { Load } from './Load.js';
import { readOperationRequest } from './readOperationRequest.js';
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
  server.post('/graphql', {
    bodyLimit: limits.bodyBytes,
    onRequest: identifyCaller(services),
    preParsing: (request, _reply, body, parse) => parse(null, holdBody(load, request, body)),
    async handler(request, reply) {
      const { caller, trace, hasSession } = request;
      const asked = readOperationRequest(request.body);
      const operation = guard.admit(asked);
      trace.fields = operation?.fields;
      const { status, result } = await runOperation(apollo, asked, {
        caller: caller!,
        trace,
        hasSession,
        ...services,
      });
      reply.code(status);
      // Part of a mutation may have been stored, so it must not look as if it could be sent again.
      if (trace.codes?.has('OVERLOADED') && operation?.type === OperationTypeNode.QUERY)
        retryLater(reply).code(503);
      return result;
    },
  });
  done();
};
