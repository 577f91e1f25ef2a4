import { describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { Amount } from '../../../src/graphql/cost/Amount.js';
import { QueryGuard } from '../../../src/graphql/cost/QueryGuard.js';
import { limits } from '../../../src/platform/limits.js';
import { schema } from '../../support/schema.js';

const guard = new QueryGuard(schema);
const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');
const costOf = (query: string, variables = {}, operationName?: string) =>
  Amount.at(guard.admit({ query, variables, operationName })!.cost, variables);

function expectRefused(query: string, message: RegExp, variables = {}) {
  expect(() => guard.admit({ query, variables })).toThrow(
    expect.objectContaining({ code: 'LIMIT_EXCEEDED', message: expect.stringMatching(message) }),
  );
}

test.each<[string, number, (size: number) => string, RegExp]>([
  ['characters', limits.queryLength, (size) => '{ __typename }'.padEnd(size), /characters/],
  ['lines', limits.queryLines, (size) => `{ __typename }${'\r\n'.repeat(size - 1)}`, /lines/],
  ['tokens', limits.queryTokens, (size) => `{ a(b: [${'1 '.repeat(size - 9)}]) }`, /tokens/],
  ['depth', limits.queryDepth, (size) => '{ a '.repeat(size) + '}'.repeat(size), /deep/],
  [
    'depth through fragments',
    limits.queryDepth,
    (size) =>
      `{ ...F0 } ${times(size - 1, (at) => `fragment F${at} on T { a { ...F${at + 1} } }`)} fragment F${size - 1} on T { a }`,
    /deep/,
  ],
  ['fields', limits.queryFields, (size) => `{ ${times(size, (at) => `f${at}`)} }`, /fields/],
  [
    'fields of an unused fragment',
    limits.queryFields,
    (size) => `{ a } fragment F on T { ${times(size - 1, (at) => `f${at}`)} }`,
    /fields/,
  ],
  ['aliases', limits.queryAliases, (size) => `{ ${times(size, (at) => `a${at}: __typename`)} }`, /aliases/],
  [
    'aliases through fragments',
    limits.queryAliases,
    (size) => `{ ${times(size, (at) => `f${at} { ...F }`)} } fragment F on T { a: b }`,
    /aliases/,
  ],
  ['repeats', Math.sqrt(limits.queryLength), (size) => `{ ${'a '.repeat(size)} }`, /repeated/],
])('%s: taken at the limit, refused just past it', (_, limit, queryOf, message) => {
  expect(guard.admit({ query: queryOf(limit) })).toBeDefined();
  expectRefused(queryOf(limit + 1), message);
});

test('fragments that double at each step, a cycle and endless brackets are refused without being followed', () => {
  const doubling = times(18, (at) => `fragment F${at} on T { a { ...F${at + 1} } b { ...F${at + 1} } }`);
  expectRefused(`{ ...F0 } ${doubling}`, /fields/);
  expectRefused('{ ...F } fragment F on T { a { ...F } }', /deep/);
  expectRefused(`{ a(b: ${'['.repeat(40_000)}${']'.repeat(40_000)}) }`, /deep/);
});

describe('cost', () => {
  const ranking = (options: string, fields: string) =>
    `recommendForGroup(dataset: "d", users: ["a", "b", "c"], options: ${options}) { results { ${fields} } }`;
  // The operation, three seeds and `results`.
  const base = 1000 + 300 + 1;

  test.each<[string, string, object]>([
    ['a literal', `{ ${ranking('{ first: 7 }', 'key score')} }`, {}],
    ['a variable', `query ($n: Int) { ${ranking('{ first: $n }', 'key score')} }`, { n: 7 }],
    ['a default', `query ($n: Int = 7) { ${ranking('{ first: $n }', 'key score')} }`, {}],
    ['an object', `query ($o: RankingOptions) { ${ranking('$o', 'key score')} }`, { o: { first: 7 } }],
    ['a default object', `query ($o: RankingOptions = { first: 7 }) { ${ranking('$o', 'key score')} }`, {}],
    [
      'fragments',
      `{ ...Q } fragment Q on Query { ${ranking('{ first: 7 }', '...R ... { score key }')} } fragment R on Result { key }`,
      {},
    ],
  ])('a page size counts when it comes from %s', (_, query, variables) => {
    expect(costOf(query, variables)).toBe(base + 7 * 2);
  });

  test.each([
    ['entity { history { nodes { time } } }', 1 + 100 + 1 + 50],
    ['entity { history(first: 9) { nodes { time } edges { cursor } } }', 1 + 100 + 2 * (1 + 9)],
    ['memberRanks { user rank }', 1 + 3 * (5 + 2)],
    ['explanation { seeds { key } paths(first: 20) { score } }', 1 + (100 + 3) + (100 + 20)],
  ])('%s is paid for each result', (fields, each) => {
    expect(costOf(`{ ${ranking('null', fields)} }`)).toBe(base + 10 * each);
  });

  test('one query is taken or refused by its variables, exactly at the limit', () => {
    const query = `query ($n: Int!) {
      entities(dataset: "d", domain: "u", first: 1000) { nodes { history(first: 896) { nodes { id } } } }
      keys(first: $n) { nodes { id } }
    }`;
    const rest = limits.queryCost - (1001 + 1000 * (101 + 896)) - 1001;
    expect(costOf(query, { n: rest })).toBe(limits.queryCost);
    expectRefused(query, /costs at most 1,000,000, and this one 1,000,001/, { n: rest + 1 });
  });

  test('a negative page buys nothing back', () => {
    expect(costOf('{ keys(first: -2000000000) { nodes { id } } }')).toBe(1001);
  });

  test('a batch is paid for under each alias', () => {
    const batches = times(10, (at) => `a${at}: eventsRecord(dataset: "d", events: $e) { count }`);
    expectRefused(`mutation ($e: [EventInput!]!) { ${batches} }`, /costs/, {
      e: Array(limits.batchSize).fill({}),
    });
  });

  test('only the chosen operation is paid for', () => {
    const query = 'query A { viewer { name } } query B { keys { nodes { id } } }';
    expect([costOf(query, {}, 'A'), costOf(query, {}, 'B')]).toEqual([1001, 1051]);
  });

  test('the fullest introspection costs under half of the limit', () => {
    const all = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
    };
    expect(costOf(getIntrospectionQuery({ ...all, oneOf: true }))).toBeLessThan(limits.queryCost / 2);
  });
});
