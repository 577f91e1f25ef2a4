import {
  type FieldNode,
  Kind,
  type OperationDefinitionNode,
  valueFromASTUntyped,
  type ValueNode,
} from 'graphql';
import type { Amount, Variables } from './Amount.js';

/**
 * Measures what a request gives at a path in a field's arguments, such as `options.first`, whether it is written in
 * the query or any part of the path is a variable. The value has not been checked, and may be anything.
 */
export function measureArgument(
  operation: OperationDefinitionNode,
  field: FieldNode,
  [argument, ...path]: string[],
  measure: (value: unknown) => number,
): Amount {
  let node: ValueNode | undefined = field.arguments?.find(({ name }) => name.value === argument)?.value;
  while (node?.kind === Kind.OBJECT && path.length > 0) {
    const step = path.shift();
    node = node.fields.find(({ name }) => name.value === step)?.value;
  }
  if (node?.kind !== Kind.VARIABLE) return measure(node && valueFromASTUntyped(node));

  const { value: name } = node.name;
  const definition = operation.variableDefinitions?.find(({ variable }) => variable.name.value === name);
  const fallback = definition?.defaultValue && valueFromASTUntyped(definition.defaultValue);
  return (variables) => {
    let value = Object.hasOwn(variables, name) ? variables[name] : fallback;
    for (const step of path) value = (value as Variables | null | undefined)?.[step];
    return measure(value);
  };
}
