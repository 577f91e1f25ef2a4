import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { limits } from '../../platform/limits.js';
import { pastLimit } from './pastLimit.js';
import type { Selection } from './Selection.js';

/**
 * What each operation selects. It stops at the first limit on a query's shape, and takes a document that has not been
 * validated, since validation is itself quadratic in the fields that share a place.
 */
export function expandOperations({ definitions }: DocumentNode): Map<OperationDefinitionNode, Selection[]> {
  const all = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const fragments = new Map(all.map((fragment) => [fragment.name.value, fragment]));
  const unused = new Set(all);
  let [count, aliases, length] = [0, 0, 0];

  function weigh(node: SelectionNode, times: number): void {
    const inner = 'selectionSet' in node ? node.selectionSet : undefined;
    length += times * ((inner?.loc!.start ?? node.loc!.end) - node.loc!.start);
    if (length > limits.queryLength)
      throw pastLimit(
        'With its repeated fields, this query counts as over # characters.',
        limits.queryLength,
      );
  }

  function gather(set: SelectionSetNode, fields: FieldNode[], spread: Set<FragmentDefinitionNode>): void {
    for (const node of set.selections) {
      if (++count > limits.queryFields)
        throw pastLimit('A query holds at most # fields and fragments, once spread.', limits.queryFields);
      if (node.kind !== Kind.FIELD) weigh(node, 1);
      if (node.kind === Kind.FIELD) fields.push(node);
      else if (node.kind === Kind.INLINE_FRAGMENT) gather(node.selectionSet, fields, spread);
      else {
        const fragment = fragments.get(node.name.value);
        if (!fragment || spread.has(fragment)) continue;
        unused.delete(fragment);
        gather(fragment.selectionSet, fields, spread.add(fragment));
      }
    }
  }

  function expand(sets: SelectionSetNode[], depth: number): Selection[] {
    if (sets.length === 0) return [];
    if (depth > limits.queryDepth) throw pastLimit('A query nests at most # deep.', limits.queryDepth);
    const [fields, spread] = [[] as FieldNode[], new Set<FragmentDefinitionNode>()];
    for (const set of sets) gather(set, fields, spread);
    const byKey = new Map<string, FieldNode[]>();
    for (const field of fields) {
      const key = (field.alias ?? field.name).value;
      byKey.set(key, [...(byKey.get(key) ?? []), field]);
    }
    return [...byKey.values()].map((repeats) => {
      if (repeats.some(({ alias }) => alias) && ++aliases > limits.queryAliases)
        throw pastLimit(
          'A query holds at most # aliases, once its fragments are spread.',
          limits.queryAliases,
        );
      // Validation compares each repeat, arguments and all, with each other.
      for (const field of repeats) weigh(field, repeats.length);
      const inner = repeats.flatMap(({ selectionSet }) => selectionSet ?? []);
      return { node: repeats[0], children: expand(inner, depth + 1) };
    });
  }

  const operations = definitions
    .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
    .map((operation) => [operation, expand([operation.selectionSet], 1)] as const);
  // These make the query invalid, but would be validated in full first.
  for (const fragment of unused) expand([fragment.selectionSet], 1);
  return new Map(operations);
}
