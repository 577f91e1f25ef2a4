import { coerceInputValue, type GraphQLInputType } from 'graphql';
import { z } from 'zod';
import type { ConfigurationFile } from '../features/configuration/ConfigurationFile.js';
import { MeanderError } from '../platform/errors/MeanderError.js';
import { createSchema } from './createSchema.js';
import { resolvers } from './resolvers.js';

/** Checks the shape of a configuration file. Its parts are the API's inputs, so it has whatever fields they have. */
export function parseConfiguration(value: unknown): ConfigurationFile {
  const schema = createSchema(resolvers);
  const listOf = (typeName: string): z.ZodType =>
    z
      .array(
        z
          .unknown()
          .transform((part, { issues }) =>
            coerceInputValue(part, schema.getType(typeName) as GraphQLInputType, (path, input, { message }) =>
              issues.push({ code: 'custom', path: [...path], input, message }),
            ),
          )
          .refine((part) => part !== null, 'Expected an object.'),
      )
      .default([]);
  const attribute = z.strictObject({
    name: z.string(),
    kind: z.enum(['TEXT', 'NUMBER', 'LIST']),
    public: z.boolean().default(false),
  });
  const { data, error } = z
    .strictObject({
      timeZone: z.string().default('UTC'),
      userDomain: z.string().nullish(),
      itemDomain: z.string().nullish(),
      domains: z.array(z.strictObject({ name: z.string(), attributes: z.array(attribute).default([]) })),
      derivedDomains: listOf('DerivedDomainInput'),
      eventTypes: listOf('EventTypeInput'),
      biases: listOf('BiasInput'),
      recommenders: listOf('RecommenderInput'),
      basedOn: z.strictObject({ dataset: z.string(), parts: z.record(z.string(), z.string()) }).optional(),
    })
    .safeParse(value);
  if (error)
    throw new MeanderError('BAD_USER_INPUT', `The configuration is not valid.\n${z.prettifyError(error)}`);
  return data as ConfigurationFile;
}
