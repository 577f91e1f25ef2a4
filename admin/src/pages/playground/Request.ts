import type { Schema } from '../../api/graphql';
import { type Kind, kinds } from './kinds';
import type { Question } from './Question';

/** A call of one of the API's `recommend` fields. Users' text is only ever in its variables. */
export interface Request {
  field: string;
  variables: Record<string, unknown> & { options: Schema<'RankingOptions'> };
}

const types: Record<string, string> = {
  dataset: 'String!',
  recommender: 'String!',
  user: 'String!',
  users: '[String!]!',
  items: '[String!]!',
  context: '[SeedInput!]',
  query: '[SeedInput!]!',
  at: 'DateTime',
  strategy: 'GroupStrategy!',
  options: 'RankingOptions',
};

/** Null while the question lacks something that its kind needs. */
export function requestOf(dataset: string, question: Question): Request | null {
  const kind: Kind = kinds[question.kind];
  const { recommender, users, items, context, at, strategy, biases, seen, first } = question;
  if (kind.items && items.length === 0) return null;
  if (kind.users && kind.users !== 'optional' && users.length === 0) return null;
  const variables = {
    dataset,
    recommender,
    ...(kind.users === 'several'
      ? { users, strategy }
      : kind.users && users.length > 0 && { user: users[0] }),
    ...(kind.items && { items }),
    ...(kind.context === 'query' ? { query: context } : kind.context && context.length > 0 && { context }),
    ...(kind.context && at && { at }),
    options: {
      first: Number(first),
      ...(kind.context && biases.length > 0 && { biases }),
      ...(seen !== 'usual' && { excludeSeen: seen === 'hide' }),
    },
  };
  return { field: kind.field, variables };
}

/** The request's GraphQL, with its field called `ranking`. */
export function queryOf({ field, variables }: Request, selection: string): string {
  const names = Object.keys(variables);
  const declared = names.map((name) => `  $${name}: ${types[name]}\n`).join('');
  const passed = names.map((name) => `    ${name}: $${name}\n`).join('');
  return `query Recommend(\n${declared}) {\n  ranking: ${field}(\n${passed}  ) {\n    ${selection}\n  }\n}`;
}
