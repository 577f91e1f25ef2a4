import {
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInputObjectType,
  isListType,
  isObjectType,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import { limits } from '../../platform/limits.js';
import { Amount } from './Amount.js';
import { measureArgument } from './measureArgument.js';
import { prices } from './prices.js';
import type { Selection } from './Selection.js';

type Field = GraphQLField<unknown, unknown>;

/** What the fields further up say of the lengths of lists. */
interface Lengths {
  page: Amount;
  seeds: Amount;
}

/**
 * The cost of an operation: each field's price, times the lengths of the lists around it. A size that is past its own
 * limit counts as that limit, so that the field can refuse it by name.
 */
export function estimateCost(
  schema: GraphQLSchema,
  operation: OperationDefinitionNode,
  selections: Selection[],
): Amount {
  const typeCount = Object.keys(schema.getTypeMap()).length;

  function costOf(parent: GraphQLNamedType | null | undefined, selection: Selection, outer: Lengths): Amount {
    if (!isObjectType(parent)) return 1;
    const { node, children } = selection;
    const field = [...Object.values(parent.getFields()), SchemaMetaFieldDef, TypeMetaFieldDef].find(
      ({ name }) => name === node.name.value,
    ) as Field | undefined;
    if (!field) return 1;

    const type = getNamedType(field.type);
    const page = pageSizeOf(field, node);
    const isRanking = field.name.startsWith('recommend') && parent === schema.getQueryType();
    const given = entriesGiven(field, node, isRanking ? limits.seeds : limits.batchSize);
    const lengths = { page: page ?? outer.page, seeds: isRanking ? given : outer.seeds };
    const each = Amount.sum(children.map((child) => costOf(type, child, lengths)));
    const own = [prices.of(parent, field), Amount.times(given, isRanking ? prices.seed : prices.entry)];
    if (!isListType(getNullableType(field.type))) return Amount.sum([...own, each]);

    if (field.name === 'memberRanks') {
      const members = Amount.combine(lengths.seeds, limits.rankedGroupSize, Math.min);
      return Amount.sum([...own, Amount.times(members, Amount.sum([prices.memberRank, each]))]);
    }
    const isOwnPage = page !== null && !(isObjectType(type) && 'results' in type.getFields());
    const isPage = field.name === 'results' || parent.name.endsWith('Connection') || isOwnPage;
    const known: Record<string, Amount> = { 'Explanation.seeds': lengths.seeds, '__Schema.types': typeCount };
    const length = isPage ? lengths.page : (known[`${parent.name}.${field.name}`] ?? prices.assumedLength);
    return Amount.sum([...own, Amount.times(length, each)]);
  }

  /** From `first`, as an argument or as a field of one. */
  function pageSizeOf({ args }: Field, node: FieldNode): Amount | null {
    for (const argument of args) {
      const type = getNullableType(argument.type);
      const first = isInputObjectType(type) ? type.getFields().first : argument;
      if (first?.name !== 'first') continue;
      const usual = Number(first.defaultValue ?? prices.assumedLength);
      return measureArgument(
        operation,
        node,
        first === argument ? ['first'] : [argument.name, 'first'],
        (size) => (typeof size === 'number' ? Math.min(Math.max(size, 0), limits.pageSize) : usual),
      );
    }
    return null;
  }

  function entriesGiven({ args }: Field, node: FieldNode, most: number): Amount {
    const count = (list: unknown): number =>
      Array.isArray(list) ? Math.min(list.length, most) : Number(list != null);
    const lists = args.filter(({ type }) => isListType(getNullableType(type)));
    return Amount.sum(lists.map(({ name }) => measureArgument(operation, node, [name], count)));
  }

  const [root, lengths] = [schema.getRootType(operation.operation), { page: prices.assumedLength, seeds: 0 }];
  return Amount.sum(selections.map((selection) => costOf(root, selection, lengths)));
}
