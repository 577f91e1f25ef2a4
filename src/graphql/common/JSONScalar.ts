import { GraphQLScalarType } from 'graphql';

/** A scalar's defaults pass any value through, and read a literal as the JSON that it spells. */
export const JSONScalar = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });
