import {
  getNullableType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from 'graphql';

const scalars: Record<string, unknown> = {
  Int: 1,
  Float: 1,
  Boolean: true,
  DateTime: '2020-01-01T00:00:00Z',
  JSON: {},
};

/** A value of the right type for each argument or input field that cannot be null. `text` gives the strings. */
export function sampleArguments(
  inputs: readonly (GraphQLArgument | GraphQLInputField)[],
  text: (name: string) => string,
): Record<string, unknown> {
  function sample(name: string, wrapped: GraphQLInputType): unknown {
    const type = getNullableType(wrapped);
    if (isListType(type)) return [sample(name, type.ofType)];
    if (isEnumType(type)) return type.getValues()[0].name;
    if (isInputObjectType(type)) return sampleArguments(Object.values(type.getFields()), text);
    return scalars[type.name] ?? text(name);
  }
  const required = inputs.filter(({ type }) => isNonNullType(type));
  return Object.fromEntries(required.map(({ name, type }) => [name, sample(name, type)]));
}
