import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  type GraphQLSchema,
  isInputObjectType,
  isObjectType,
} from 'graphql';
import { realData } from '../support/realData.js';
import { schema } from '../support/schema.js';

const core = buildSchema(readFileSync(realData('api.graphql'), 'utf8'));

test('a client of the core API works unchanged', () => {
  expect(findBreakingChanges(core, schema)).toEqual([]);
  const changes = findDangerousChanges(core, schema);
  expect(changes.filter(({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE)).toEqual([]);
});

test('every field and argument keeps its exact type and default', () => {
  const signature = ({ type, defaultValue }) => `${type} = ${JSON.stringify(defaultValue)}`;
  function signaturesOf(of: GraphQLSchema) {
    const types = Object.values(of.getTypeMap()).filter(
      (type) => isObjectType(type) || isInputObjectType(type),
    );
    return types.flatMap((type) =>
      Object.values(type.getFields()).flatMap((field) => [
        `${type}.${field.name}: ${signature(field)}`,
        ...(field.args ?? []).map(
          (argument) => `${type}.${field.name}(${argument.name}): ${signature(argument)}`,
        ),
      ]),
    );
  }
  const ours = new Set(signaturesOf(schema));
  expect(signaturesOf(core).filter((line) => !ours.has(line))).toEqual([]);
});
