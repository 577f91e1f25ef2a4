import { ApolloServer } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { messageOf } from '../platform/errors/messageOf.js';
import { withoutSecrets } from '../platform/errors/withoutSecrets.js';
import type { Context } from './Context.js';
import { documentStore } from './cost/documentStore.js';
import type { RawError } from './runOperation.js';

/**
 * Sets whatever Apollo would otherwise take from `NODE_ENV` or its own variables, so that it behaves alike everywhere.
 * Call it only through `runOperation`.
 */
export function createApollo(schema: GraphQLSchema, log: Logger): ApolloServer<Context> {
  const logAt = (level: 'debug' | 'info' | 'warn' | 'error') => (message: unknown) =>
    log[level](withoutSecrets(messageOf(message)));

  return new ApolloServer<Context>({
    schema,
    logger: { debug: logAt('debug'), info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
    documentStore: documentStore(),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // Each such error quotes the whole of the bad value, which may be most of the body.
    executionOptions: { maxCoercionErrors: 5 },
    formatError: (formatted, error): RawError => ({ ...formatted, cause: unwrapResolverError(error) }),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}
