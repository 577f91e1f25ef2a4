import { initGraphQLTada } from 'gql.tada';
import type { introspection } from '../../generated/schema';

/** Parses a request, and types its variables and answer from schema.graphql. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { DateTime: string; JSON: unknown };
}>();

/** An enum or input type of the schema, by name. */
export type Schema<Name extends Parameters<typeof graphql.scalar>[0]> = ReturnType<
  typeof graphql.scalar<Name>
>;

export type { ResultOf } from 'gql.tada';
