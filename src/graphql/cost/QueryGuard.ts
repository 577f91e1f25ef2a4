import type { GraphQLSchema, OperationTypeNode } from 'graphql';
import { limits } from '../../platform/limits.js';
import type { OperationRequest } from '../OperationRequest.js';
import { Amount } from './Amount.js';
import { cacheOfQueries } from './cacheOfQueries.js';
import { estimateCost } from './estimateCost.js';
import { expandOperations } from './expandOperations.js';
import { parseQuery } from './parseQuery.js';
import { pastLimit } from './pastLimit.js';

export interface Operation {
  name: string | undefined;
  type: OperationTypeNode;
  /** Its root fields that the schema has. Unlike its name, they are never a caller's own text. */
  fields: string[];
  cost: Amount;
}

/** Refuses a request that is past a limit before Apollo validates or runs it. A query's text is measured only once. */
export class QueryGuard {
  private readonly known = cacheOfQueries<Operation[]>((_operations, text) => text);

  constructor(private readonly schema: GraphQLSchema) {}

  /** Returns the operation that would run. A malformed query has none, and is left to Apollo to explain. */
  admit({ query, operationName, variables = {} }: OperationRequest): Operation | undefined {
    const operations = this.known.get(query) ?? this.measure(query);
    const operation =
      operationName == null ? operations[0] : operations.find(({ name }) => name === operationName);
    const cost = Amount.at(operation?.cost ?? 0, variables);
    if (cost <= limits.queryCost) return operation;
    const advice = 'Ask for smaller pages, or fewer nested lists.';
    throw pastLimit(
      `A query costs at most #, and this one ${cost.toLocaleString('en')}. ${advice}`,
      limits.queryCost,
    );
  }

  private measure(query: string): Operation[] {
    const document = parseQuery(query);
    const operations = [...(document ? expandOperations(document) : [])].map(([operation, selections]) => {
      const asked = new Set(selections.map(({ node }) => node.name.value));
      const offered = this.schema.getRootType(operation.operation)?.getFields() ?? {};
      return {
        name: operation.name?.value,
        type: operation.operation,
        fields: [...asked].filter((field) => field in offered),
        cost: estimateCost(this.schema, operation, selections),
      };
    });
    this.known.set(query, operations);
    return operations;
  }
}
