import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  buildASTSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  GraphQLSchema,
  isInputObjectType,
  isObjectType,
  parse,
  visit,
} from 'graphql';
import { realData } from '../support/realData.js';
import { schema } from '../support/schema.js';

/** Operations of the core API that Meander does not have yet. */
const absent = ['job', 'tuningStart'];

const document = parse(readFileSync(realData('api.graphql'), 'utf8'));
const operationsOf = (of: GraphQLSchema) =>
  Object.keys({ ...of.getQueryType()!.getFields(), ...of.getMutationType()!.getFields() });

// Only the types that the remaining operations reach.
const trimmed = buildASTSchema(
  visit(document, {
    ObjectTypeDefinition: (node) =>
      ['Query', 'Mutation'].includes(node.name.value)
        ? { ...node, fields: node.fields!.filter(({ name }) => !absent.includes(name.value)) }
        : undefined,
  }),
);
const core = new GraphQLSchema({ query: trimmed.getQueryType(), mutation: trimmed.getMutationType() });

test('the absent operations are just those listed', () => {
  const present = operationsOf(schema);
  const missing = operationsOf(buildASTSchema(document)).filter((name) => !present.includes(name));
  expect(missing.sort()).toEqual(absent.toSorted());
});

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
