import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { isEnumType, isIntrospectionType, validateSchema } from 'graphql';
import { printSortedSchema } from '../../src/graphql/printSortedSchema.js';
import { schema } from '../support/schema.js';

test('schema.graphql is what `npm run schema` writes', () => {
  expect(validateSchema(schema)).toEqual([]);
  expect(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8')).toBe(
    printSortedSchema(schema),
  );
});

test('every type, field, argument and enum value has a description', () => {
  const missing: string[] = [];
  const check = (path: string, { description }: { description?: string | null }) => {
    if (!description?.trim()) missing.push(path);
  };
  for (const type of Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type))) {
    check(type.name, type);
    if (isEnumType(type)) for (const value of type.getValues()) check(`${type}.${value.name}`, value);
    for (const field of 'getFields' in type ? Object.values(type.getFields()) : []) {
      check(`${type}.${field.name}`, field);
      for (const argument of field.args ?? []) check(`${type}.${field.name}(${argument.name})`, argument);
    }
  }
  expect(missing).toEqual([]);
});
