import { createSchema } from '../../src/graphql/createSchema.js';
import { resolvers } from '../../src/graphql/resolvers.js';

/** The product's schema, with its resolvers and declared scopes. */
export const schema = createSchema(resolvers);
