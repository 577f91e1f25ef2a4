import { writeFileSync } from 'node:fs';
import { createSchema } from '../dist/graphql/createSchema.js';
import { printSortedSchema } from '../dist/graphql/printSortedSchema.js';
import { resolvers } from '../dist/graphql/resolvers.js';

writeFileSync(new URL('../schema.graphql', import.meta.url), printSortedSchema(createSchema(resolvers)));
