import { ApolloServer } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, type GraphQLFormattedError, type GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from './Context.js';
import { describeError } from './describeError.js';

/** Sets whatever Apollo would otherwise take from `NODE_ENV` or its own variables, so that it behaves alike everywhere. */
export function createApollo(schema: GraphQLSchema, log: Logger): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    formatError: (formatted, error) => formatError(formatted, unwrapResolverError(error), log),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

function formatError(formatted: GraphQLFormattedError, cause: unknown, log: Logger): GraphQLFormattedError {
  if (cause instanceof GraphQLError) {
    if (formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR') return formatted;
    // Apollo takes some mistakes in a request for its own: too many bad variables, or a null one for a required argument.
    const isCallers = formatted.path ? cause.message.startsWith('Argument "') : !cause.originalError;
    if (isCallers) return { ...formatted, extensions: { code: 'BAD_USER_INPUT' } };
  }
  return { ...formatted, ...describeError(cause, log) };
}
