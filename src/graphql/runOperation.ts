import type { ApolloServer } from '@apollo/server';
import { type FormattedExecutionResult, GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from './Context.js';
import type { OperationRequest } from './OperationRequest.js';
import { describeError } from './describeError.js';

/** As `createApollo` leaves it: not yet fit for a caller. */
export interface RawError extends GraphQLFormattedError {
  cause: unknown;
}

/** Answers a request. Its errors are described here, where their causes can be logged under the request's id. */
export async function runOperation(
  apollo: ApolloServer<Context>,
  request: OperationRequest,
  context: Context,
): Promise<{ status: number; result: FormattedExecutionResult }> {
  const { http, body } = await apollo.executeOperation(request, { contextValue: context });
  if (body.kind !== 'single') throw new Error('An answer came in parts');
  const { trace, log } = context;
  const errors = (body.singleResult.errors as RawError[] | undefined)?.map((error) => {
    const shown = describe(error, trace.logIn(log));
    trace.noteError(shown.extensions?.code);
    return shown;
  });
  return { status: http.status ?? 200, result: { errors, data: body.singleResult.data } };
}

function describe({ cause, ...formatted }: RawError, log: Logger): GraphQLFormattedError {
  if (cause instanceof GraphQLError) {
    if (formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR') return formatted;
    // Apollo takes some mistakes in a request for its own: too many bad variables, or a null one for a required argument.
    const isCallers = formatted.path ? cause.message.startsWith('Argument "') : !cause.originalError;
    if (isCallers) return { ...formatted, extensions: { code: 'BAD_USER_INPUT' } };
  }
  return { ...formatted, ...describeError(cause, log) };
}
