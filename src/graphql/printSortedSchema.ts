import { type GraphQLSchema, lexicographicSortSchema, printSchema } from 'graphql';

/** The text of `schema.graphql`. Sorting keeps it from changing with the order of imports. */
export function printSortedSchema(schema: GraphQLSchema): string {
  const notice = '# Generated from src/graphql by `npm run schema`.';
  return `${notice}\n\n${printSchema(lexicographicSortSchema(schema))}\n`;
}
