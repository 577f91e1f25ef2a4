import { expect, test } from '@jest/globals';
import { buildSchema, graphql, type GraphQLObjectType } from 'graphql';
import type { Grant } from '../../src/features/keys/ApiKey.js';
import { callerOf } from '../../src/features/keys/callerOf.js';
import { operator } from '../../src/features/keys/operator.js';
import { guardSchema } from '../../src/graphql/guardSchema.js';

const schema = buildSchema(`
  type Query {
    undeclared: Int
    everywhere: Int
    filtered: Int
    count(dataset: String, recommender: String = "items"): Int
    thing: Thing
  }
  type Thing { open: Int, secret: Int, recommender(name: String!): Int }
`);
const query = schema.getQueryType()!.getFields();
const thing = (schema.getType('Thing') as GraphQLObjectType).getFields();
for (const name of ['everywhere', 'count', 'thing']) query[name].extensions = { scopes: ['RECOMMEND'] };
query.filtered.extensions = { scopes: ['RECOMMEND'], filtersByDataset: true };
thing.secret.extensions = { scopes: ['READ'] };
guardSchema(schema);

const rootValue = {
  undeclared: 1,
  everywhere: 1,
  filtered: 1,
  count: 1,
  thing: { open: 1, secret: 1, recommender: 1 },
};

async function ask(source: string, grant: Partial<Grant> = {}) {
  const caller = callerOf({ ...operator, scopes: ['ADMIN'], recommenders: null, ...grant });
  const { data, errors = [] } = await graphql({ schema, source, rootValue, contextValue: { caller } });
  for (const { originalError } of errors) expect(originalError).toMatchObject({ code: 'FORBIDDEN' });
  return data;
}

test('an operation that declares no scope is refused even to an admin', async () => {
  expect(await ask('{ undeclared everywhere }')).toEqual({ undeclared: null, everywhere: 1 });
});

test('a nested field is guarded only if it asks, under an alias or in a fragment too', async () => {
  const source = '{ thing { open ... on Thing { alias: secret } } }';
  expect(await ask(source, { scopes: ['RECOMMEND'] })).toEqual({ thing: { open: 1, alias: null } });
  expect(await ask(source, { scopes: ['EDIT'] })).toEqual({ thing: { open: 1, alias: 1 } });
  expect(thing.open.resolve).toBeUndefined();
});

test('a key for one dataset must name it, unless the operation filters', async () => {
  const source = `{
    own: count(dataset: "a") other: count(dataset: "A") omitted: count nulled: count(dataset: null) everywhere filtered
  }`;
  const refused = { other: null, omitted: null, nulled: null, everywhere: null };
  expect(await ask(source, { dataset: 'a' })).toEqual({ own: 1, filtered: 1, ...refused });
});

test('a key for some recommenders is held to them in defaults and nested fields', async () => {
  const source = '{ own: count(recommender: "a") byDefault: count thing { recommender(name: "b") } }';
  expect(await ask(source, { recommenders: ['a'] })).toEqual({
    own: 1,
    byDefault: null,
    thing: { recommender: null },
  });
});
