import {
  defaultFieldResolver,
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  type SelectionNode,
} from 'graphql';
import { limits } from '../../platform/limits.js';
import type { Context } from '../Context.js';
import { pastLimit } from './pastLimit.js';
import { prices } from './prices.js';

const widths = new WeakMap<FieldNode, number>();

/**
 * Only the data tells how long some lists are, such as an export's events, so the estimate can be far too low. This
 * counts what a request really costs, at its lists and priced fields, and stops it at the limit.
 */
export function meterSchema(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    // Every schema in the process shares those, and `estimateCost` knows their lengths.
    if (isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const price = prices.of(type, field);
      const isList = isListType(getNullableType(field.type));
      if (price === 1 && !isList) continue;
      const hasFields = isObjectType(getNamedType(field.type));
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (root, args: { first?: number }, context: Context, info) => {
        // A page's rows are read even if none of their fields is.
        charge(context, price + Math.min(Math.max(args.first ?? 0, 0), limits.pageSize));
        const value = resolve(root, args, context, info);
        if (!isList) return value;
        const counted = (list: unknown): unknown => {
          if (Array.isArray(list)) charge(context, list.length * (hasFields ? widthOf(info) : 1));
          return list;
        };
        return value instanceof Promise ? value.then(counted) : counted(value);
      };
    }
  }
}

function charge({ trace }: Context, cost: number): void {
  if ((trace.cost += cost) <= limits.answerCost) return;
  // One error serves for all the fields that are under way.
  throw (trace.tooCostly ??= pastLimit(
    'The answer has passed a cost of #. Ask for less at once.',
    limits.answerCost,
  ));
}

/** How many fields are selected under a list. */
function widthOf({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  const under = (node: SelectionNode): number =>
    (
      (node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node).selectionSet?.selections ?? []
    ).reduce((sum, inner) => sum + Number(inner.kind === Kind.FIELD) + under(inner), 0);
  let width = 0;
  for (const node of fieldNodes) {
    if (!widths.has(node)) widths.set(node, under(node));
    width += widths.get(node)!;
  }
  return width;
}
