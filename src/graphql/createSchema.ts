import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type ClassType, type NonEmptyArray } from 'type-graphql';
import type { Actor } from '../platform/database/Actor.js';
import { afterMutation } from './afterMutation.js';
import { DateTimeScalar } from './common/DateTimeScalar.js';
import type { Context } from './Context.js';
import { meterSchema } from './cost/meterSchema.js';
import { guardSchema } from './guardSchema.js';
import { measureRankings } from './overview/measureRankings.js';
import { quickenInputs } from './quickenInputs.js';

export function createSchema(resolvers: ClassType[]): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: resolvers as NonEmptyArray<ClassType>,
    scalarsMap: [{ type: Date, scalar: DateTimeScalar }],
    // Apollo validates the schema, so TypeGraphQL's trial introspection would only slow the start.
    skipCheck: true,
  });
  schema.getQueryType()!.description = 'Everything that can be read. Each operation needs a key.';
  const mutations = schema.getMutationType()!;
  mutations.description =
    'Everything that can be changed. A mistake in the input comes back in `userErrors`.';
  for (const field of Object.values(mutations.getFields())) {
    const mutate = field.resolve!;
    field.resolve = async (root, args: { dataset?: unknown }, context: Context, info) => {
      const { db, caller, hasSession, trace } = context;
      const actor: Actor = {
        name: caller.name,
        keyId: caller.keyId,
        channel: hasSession ? 'CONSOLE' : 'API',
        reference: trace.id,
      };
      const payload = await mutate(root, args, { ...context, db: { ...db, actor } }, info);
      await afterMutation(context, field.name, args.dataset);
      return payload;
    };
  }
  quickenInputs(schema);
  measureRankings(schema);
  meterSchema(schema);
  guardSchema(schema);
  return schema;
}
