import { ApolloServer, type GraphQLRequestListener } from '@apollo/server';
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
import { messageOf } from '../platform/errors/messageOf.js';
import { withoutSecrets } from '../platform/errors/withoutSecrets.js';
import type { Context } from './Context.js';
import { documentStore } from './cost/documentStore.js';
import { describeError } from './describeError.js';
import type { Trace } from './Trace.js';

/** Sets whatever Apollo would otherwise take from `NODE_ENV` or its own variables, so that it behaves alike everywhere. */
export function createApollo(schema: GraphQLSchema, log: Logger): ApolloServer<Context> {
  // Apollo tells `formatError` nothing of the request.
  const traces = new WeakMap<object, Trace>();
  const listener = Promise.resolve<GraphQLRequestListener<Context>>({
    didEncounterErrors({ errors, contextValue }) {
      for (const error of errors) traces.set(error, contextValue.trace);
      return Promise.resolve();
    },
  });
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
    formatError(formatted, error) {
      const trace = traces.get(error as object);
      const shown = formatError(formatted, unwrapResolverError(error), trace?.logIn(log) ?? log);
      trace?.noteError(shown.extensions?.code);
      return shown;
    },
    plugins: [
      { requestDidStart: () => listener },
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
