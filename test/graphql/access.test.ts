import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { getNamedType, type GraphQLField, isLeafType, isObjectType } from 'graphql';
import type { Scope } from '../../src/features/keys/Caller.js';
import { callerOf } from '../../src/features/keys/callerOf.js';
import { operator } from '../../src/features/keys/operator.js';
import { sampleArguments } from '../support/sampleArguments.js';
import { schema } from '../support/schema.js';
import { startServer, type TestServer } from '../support/startServer.js';

type Field = GraphQLField<unknown, unknown>;

// For each scope that a field may ask for, the keys that have it. Written apart from the product's own table.
const holders: Record<Scope, Scope[]> = {
  RECOMMEND: ['RECOMMEND', 'READ', 'EDIT', 'ADMIN'],
  RECORD: ['RECORD', 'ADMIN'],
  READ: ['READ', 'EDIT', 'ADMIN'],
  EDIT: ['EDIT', 'ADMIN'],
  ADMIN: ['ADMIN'],
};
const scopes = Object.keys(holders) as Scope[];
const declared = (field: Field) => field.extensions.scopes as Scope[] | undefined;
const admits = (field: Field, scope: Scope) =>
  declared(field)?.some((asked) => holders[asked].includes(scope)) ?? true;

const roots = { query: schema.getQueryType()!, mutation: schema.getMutationType()! };
const operations = Object.entries(roots).flatMap(([kind, type]) =>
  Object.values(type.getFields()).map((field) => ({ kind, field, name: field.name })),
);

/** Every `Type.field` that a key of this scope can select. */
function reach(scope: Scope): string[] {
  const types = new Set(Object.values(roots));
  const reached = [];
  for (const type of types) {
    for (const field of Object.values(type.getFields()).filter((field) => admits(field, scope))) {
      reached.push(`${type}.${field.name}`);
      const next = getNamedType(field.type);
      if (isObjectType(next)) types.add(next);
    }
  }
  return reached;
}

describe('the declared scopes keep to the policy', () => {
  const everything = reach('ADMIN');
  const keys = /^(Query|Mutation)\.key|^Key/;
  const history = /^Event\.|\.(history|events|paths)$/;
  const matching = (fields: string[], pattern: RegExp) => fields.filter((field) => pattern.test(field));

  test('every operation declares a scope', () => {
    expect(operations.filter(({ field }) => !declared(field)?.length).map(({ name }) => name)).toEqual([]);
  });

  test.each<[Scope, string, RegExp]>([
    ['RECOMMEND', 'any mutation', /^Mutation\./],
    [
      'RECOMMEND',
      'any query but a ranking',
      /^Query\.(?!(viewer|durableTopK|charts|similarItems)$|recommend($|[A-Z]))/,
    ],
    ['RECOMMEND', 'history', history],
    ['RECOMMEND', 'configuration', /^(Dataset|Rules|Key)\./],
    ['RECORD', 'any query but those about its own imports', /^Query\.(?!(viewer|jobs?|importPreview)$)/],
    ['RECORD', 'history', history],
    [
      'RECORD',
      'configuration',
      /^Mutation\.(?!events|entit|user|visitor|import|jobCancel)|^(Dataset|Recommender|Bias|Key)\./,
    ],
    ['READ', 'any mutation', /^Mutation\./],
    ['READ', 'keys', keys],
    ['EDIT', 'keys', keys],
    [
      'EDIT',
      'the deletion of data',
      /^Mutation\.(dataset|events?|entity|entities|user|visitor|import)(Delete|Erase|Merge|Undo)/,
    ],
    ['EDIT', 'the writing of data', /^Mutation\.(datasetCreate|eventsRecord|entitiesUpsert)/],
  ])('%s does not reach %s', (scope, _what, pattern) => {
    expect(matching(everything, pattern)).not.toEqual([]);
    expect(matching(reach(scope), pattern)).toEqual([]);
  });

  test.each<[Scope, RegExp]>([
    ['RECOMMEND', /^Query\.(viewer|recommend|recommendInContext|recommendForGroup|recommendFromItems)$/],
    ['RECORD', /^Query\.viewer$|^Mutation\.(eventsRecord|entitiesUpsert)$/],
    ['READ', /^Query\.(?!keys$|importPreview$)|^(Dataset|Recommender|Bias|Entity|Event)\./],
    ['EDIT', /^Mutation\.(bias|recommender|derivedDomain)/],
  ])('%s reaches all that its work needs', (scope, pattern) => {
    expect(matching(reach(scope), pattern).sort()).toEqual(matching(everything, pattern).sort());
  });
});

describe('a server', () => {
  let server: TestServer;
  const keys: Record<string, string> = {};

  beforeAll(async () => {
    server = await startServer();
    for (const name of ['ours', 'theirs']) {
      const input = { name, domains: ['user', 'item'], userDomain: 'user', itemDomain: 'item' };
      await server.data('mutation ($input: DatasetInput!) { datasetCreate(input: $input) { __typename } }', {
        input,
      });
    }
    for (const scope of scopes) keys[scope] = await server.createKey({ scopes: [scope] });
    keys.dataset = await server.createKey({ scopes: ['ADMIN'], dataset: 'ours' });
    keys.recommender = await server.createKey({ scopes: ['ADMIN'], recommenders: ['ours'] });
  });
  afterAll(() => server.stop());

  /** Whether a well-typed request is refused. Any other outcome must be the resolver's own, and no crash. */
  async function isForbidden(
    { kind, field }: (typeof operations)[0],
    key: string,
    text: (name: string) => string,
  ) {
    const variables = sampleArguments(field.args, text);
    const given = field.args.filter(({ name }) => name in variables);
    const list = (parts: string[]) => (parts.length ? `(${parts.join(', ')})` : '');
    const declarations = list(given.map(({ name, type }) => `$${name}: ${type}`));
    const uses = list(given.map(({ name }) => `${name}: $${name}`));
    const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
    const query = `${kind} ${declarations} { ${field.name}${uses} ${selection} }`;
    const { errors = [] } = await server.request(query, variables, key);
    for (const { path, extensions } of errors) {
      expect(path).toEqual([field.name]);
      expect(extensions.code).not.toBe('INTERNAL_SERVER_ERROR');
    }
    return errors.some(({ extensions }) => extensions.code === 'FORBIDDEN');
  }

  test.each(operations)('admits to $name just the scopes that it declares', async (operation) => {
    const admitted = [];
    for (const scope of scopes) {
      if (!(await isForbidden(operation, keys[scope], (name) => `some-${name}`))) admitted.push(scope);
    }
    expect(admitted).toEqual(scopes.filter((scope) => admits(operation.field, scope)));
  });

  test('admits to a nested field just the scopes that it declares', async () => {
    const types = Object.values(schema.getTypeMap()).filter(isObjectType);
    const guarded = types
      .filter((type) => !Object.values(roots).includes(type))
      .flatMap((type) => Object.values(type.getFields()))
      .filter(declared);
    expect(guarded).not.toEqual([]);
    for (const field of guarded) {
      for (const scope of scopes) {
        const caller = callerOf({ ...operator, scopes: [scope], recommenders: null });
        // With no parent to work on, a resolver that is let in fails in some other way.
        const resolve = async () =>
          field.resolve!({}, sampleArguments(field.args, String), { caller }, null!);
        const isAdmitted = await resolve().then(
          () => true,
          ({ code }) => code !== 'FORBIDDEN',
        );
        expect([field.name, scope, isAdmitted]).toEqual([field.name, scope, admits(field, scope)]);
      }
    }
  });

  test.each(operations)('keeps a key for one dataset out of another in $name', async (operation) => {
    const filters = [
      'viewer',
      'datasets',
      'keys',
      'keyRevoke',
      'job',
      'jobs',
      'jobCancel',
      'auditLog',
    ].includes(operation.name);
    expect(await isForbidden(operation, keys.dataset, () => 'theirs')).toBe(!filters);
  });

  const inDataset = operations.filter(({ field }) => field.args.some(({ name }) => name === 'dataset'));
  const harmless = inDataset.filter(({ name }) => name !== 'datasetDelete');

  test.each(harmless)('lets a key for one dataset use it in $name', async (operation) => {
    expect(await isForbidden(operation, keys.dataset, () => 'ours')).toBe(false);
  });

  const ofRecommenders = operations.filter(
    ({ name, field }) =>
      name.startsWith('recommend') || field.args.some(({ name }) => name === 'recommender'),
  );

  test.each(ofRecommenders)('holds a key to its recommenders in $name', async (operation) => {
    const naming = (recommender: string) => (name: string) => (name === 'dataset' ? 'ours' : recommender);
    expect(await isForbidden(operation, keys.recommender, naming('items'))).toBe(true);
    expect(await isForbidden(operation, keys.recommender, naming('ours'))).toBe(false);
  });

  test.each(operations)('keeps NUL from the database in $name', async (operation) => {
    expect(await isForbidden(operation, keys.ADMIN, () => 'a\0')).toBe(false);
    if (!harmless.includes(operation)) return;
    const text = (name: string) => ({ dataset: 'ours', domain: 'item' })[name] ?? 'a\0';
    expect(await isForbidden(operation, keys.ADMIN, text)).toBe(false);
  });
});
