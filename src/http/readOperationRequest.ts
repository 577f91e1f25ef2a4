import type { OperationRequest } from '../graphql/OperationRequest.js';

const shape =
  'Send a JSON object with the text "query", and if needed the object "variables" and the text "operationName".';

export function readOperationRequest(body: unknown): OperationRequest {
  const { query, variables, operationName } = (body ?? {}) as Record<string, unknown>;
  const isWellFormed =
    typeof query === 'string' &&
    (variables == null || (typeof variables === 'object' && !Array.isArray(variables))) &&
    (operationName == null || typeof operationName === 'string');
  // Like Fastify's own refusals of a body.
  if (!isWellFormed) throw Object.assign(new Error(shape), { statusCode: 400 });
  return {
    query,
    variables: (variables ?? undefined) as OperationRequest['variables'],
    operationName: operationName || undefined,
  };
}
