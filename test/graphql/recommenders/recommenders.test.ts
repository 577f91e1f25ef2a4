import { describe, expect, test } from '@jest/globals';
import { saveStarters } from '../../../src/features/recommenders/saveStarters.js';
import type { Shop } from '../../support/createShop.js';
import type { TestServer } from '../../support/startServer.js';
import { useShop } from '../../support/useShop.js';

let shop: Shop;
let server: TestServer;
useShop((...fresh) => ([shop, server] = fresh));

const home = { name: 'home', target: 'item', factors: [{ domains: ['user'], weight: 1 }] };
const paper = { damping: 0.85, popularityDiscount: 0, trend: 0, trendHalfLifeDays: 7, excludeSeen: true };
const jazz = { name: 'jazz', entities: [{ domain: 'item.genre', key: 'jazz' }], share: 0.2 };
const rules = {
  filters: [{ attribute: 'price', in: null, notIn: null, gte: 0.1 + 0.2, lte: null }],
  boosts: [{ keys: ['007', '__proto__'], where: [{ attribute: 'Genre', in: ['a"b'] }], multiplier: 1 / 3 }],
  pins: [{ key: 'a/b', position: 2 }],
  caps: [{ attribute: 'Genre', max: 2 }],
};

const save = async (input: object, args?: object) =>
  (await shop.change('recommenderSave', { input: { ...home, ...input }, ...args })).recommender;
const update = async (input: object) =>
  (await shop.change('recommenderUpdate', { recommender: 'home', input })).recommender;
const read = async (name = 'home') => (await shop.read()).recommenders.find((saved) => saved.name === name);

describe('recommenderSave', () => {
  test("gives what is left out the paper's values, whatever the last version had", async () => {
    await save({ damping: 0.3, trend: 1, rules });
    await save({ target: ' Item', rules: null, biases: null });
    expect(await read()).toEqual({
      ...home,
      version: 2,
      author: (await server.data('{ viewer { name } }')).viewer.name,
      factors: [{ domains: ['user'], weight: 1, restartWeight: 1 }],
      settings: paper,
      rules: { filters: [], boosts: [], pins: [], caps: [] },
      biases: [],
    });
  });

  test('stores every part exactly', async () => {
    await shop.change('domainsAdd', { domains: ['a,"b"}'] });
    await shop.change('biasSave', { input: { ...jazz, name: 'NULL' } });
    const settings = {
      damping: 0.99,
      popularityDiscount: 0.1 + 0.2,
      trend: 2 / 3,
      trendHalfLifeDays: 30,
      excludeSeen: false,
    };
    const factors = [
      { domains: ['user', 'dow', 'a,"b"}'], weight: 0.1 + 0.7, restartWeight: 1e12 },
      { domains: ['item.genre'], weight: 1e-9, restartWeight: 0 },
    ];
    const saved = await save({ ...settings, factors, rules, biases: ['NULL'] });
    expect(saved).toMatchObject({ settings, factors, rules, biases: ['NULL'] });
    expect(await read()).toEqual(saved);
  });

  const factor = (changes: object) => ({ factors: [{ ...home.factors[0], ...changes }] });
  const pin = (key: string, position: number) => ({ key, position });
  test.each([
    [{ name: 'a\0' }, 'name', /NUL/],
    [{ target: 'song' }, 'target', /Choose from: user, item, temperature, hour/],
    [{ factors: [] }, 'factors', /empty/],
    [factor({ domains: [] }), 'factors.0.domains', /empty/],
    [factor({ domains: ['user', 'mood'] }), 'factors.0.domains.1', /no domain "mood". Choose from: user/],
    [factor({ domains: ['user', 'ITEM'] }), 'factors.0.domains.1', /target.*Choose from: user, temperature/],
    [factor({ domains: ['user', 'User'] }), 'factors.0.domains.1', /twice/],
    [
      {
        factors: [
          ['user', 'dow'],
          ['DOW', 'user'],
        ].map((domains) => ({ domains, weight: 1 })),
      },
      'factors.1',
      /twice/,
    ],
    [factor({ weight: 0 }), 'factors.0.weight', /positive/],
    [factor({ weight: 1e300 }), 'factors.0.weight', /positive/],
    [factor({ restartWeight: -1 }), 'factors.0.restartWeight', /from 0/],
    [{ damping: 0 }, 'damping', /above 0 and at most 0.99/],
    [{ damping: 1 }, 'damping', /above 0 and at most 0.99/],
    [{ popularityDiscount: -0.1 }, 'popularityDiscount', /from 0 to 2/],
    [{ trend: 50 }, 'trend', /from 0 to 5/],
    [{ trendHalfLifeDays: 0 }, 'trendHalfLifeDays', /from 0.01/],
    [
      { rules: { filters: [{ attribute: 'gnere', notIn: ['x'] }] } },
      'rules.filters.0.attribute',
      /Genre, price/,
    ],
    [{ rules: { filters: [{ attribute: 'price', in: null }] } }, 'rules.filters.0', /tests nothing/],
    [{ rules: { filters: [{ attribute: 'price', gte: 2, lte: 1 }] } }, 'rules.filters.0.lte', /No number/],
    [{ rules: { filters: [{ attribute: 'genre', in: ['a', '\0'] }] } }, 'rules.filters.0.in.1', /NUL/],
    [{ rules: { boosts: [{ multiplier: 2 }] } }, 'rules.boosts.0', /needs keys/],
    [{ rules: { boosts: [{ keys: ['a'], multiplier: 0 }] } }, 'rules.boosts.0.multiplier', /from 0.001/],
    [{ rules: { boosts: [{ keys: [''], multiplier: 2 }] } }, 'rules.boosts.0.keys.0', /empty/],
    [{ rules: { pins: [pin('a', 0)] } }, 'rules.pins.0.position', /from 1/],
    [{ rules: { pins: [pin('a', 1), pin('b', 1)] } }, 'rules.pins.1', /position 1 is given twice/],
    [{ rules: { pins: [pin('a', 1), pin('a', 2)] } }, 'rules.pins.1', /"a" is given twice/],
    [{ rules: { caps: [{ attribute: 'genre', max: 0 }] } }, 'rules.caps.0.max', /from 1/],
    [{ rules: { caps: [{ attribute: 'size', max: 1 }] } }, 'rules.caps.0.attribute', /Genre, price/],
    [{ biases: ['jazz', 'rock\0'] }, 'biases.1', /Choose from: jazz/],
    [{ biases: ['jazz', 'jazz'] }, 'biases.1', /twice/],
  ])('refuses %j', async (input, field, message) => {
    await shop.change('biasSave', { input: jazz });
    const error = await shop.refusal('recommenderSave', { input: { ...home, ...input } });
    expect(error).toMatchObject({ field: `input.${field}`, message: expect.stringMatching(message) });
  });

  test('lets one of two saves from the same version through', async () => {
    await save({}, { expectedVersion: 0 });
    expect(await shop.refusal('recommenderSave', { input: home, expectedVersion: 0 })).toMatchObject({
      code: 'CONFLICT',
    });
    const payloads = await Promise.all(
      [0.1, 0.2].map((damping) =>
        shop.attempt('recommenderSave', { input: { ...home, damping }, expectedVersion: 1 }),
      ),
    );
    expect(payloads.flatMap(({ userErrors }) => userErrors)).toMatchObject([
      { code: 'CONFLICT', field: ['expectedVersion'] },
    ]);
    expect(await read()).toEqual(payloads.find(({ recommender }) => recommender).recommender);
  });
});

describe('recommenderUpdate', () => {
  test('changes only what it is given, and takes null for left out', async () => {
    await shop.change('biasSave', { input: jazz });
    const before = await save({ damping: 0.4, trend: 1, rules, biases: ['jazz'] });
    const nulls = { damping: null, target: null, factors: null, biases: null };
    expect(await update({ ...nulls, trend: 0, excludeSeen: false, rules: { pins: [], caps: null } })).toEqual(
      {
        ...before,
        version: 2,
        settings: { ...before.settings, trend: 0, excludeSeen: false },
        rules: { ...rules, pins: [] },
      },
    );
  });

  test('loses none of several updates at once', async () => {
    await save({});
    const settings = {
      damping: 0.1,
      popularityDiscount: 0.2,
      trend: 0.3,
      trendHalfLifeDays: 4,
      excludeSeen: false,
    };
    await Promise.all(Object.entries(settings).map(([name, value]) => update({ [name]: value })));
    expect(await read()).toMatchObject({ version: 6, settings });
  });

  test('checks what it keeps against what changes', async () => {
    const error = await shop.refusal('recommenderUpdate', {
      recommender: 'items',
      input: { target: 'user' },
    });
    expect(error.message).toMatch(/cannot hold the target/);
  });

  test('lists the choices for an unknown name', async () => {
    const error = await shop.refusal('recommenderUpdate', { recommender: 'a\0', input: {} });
    expect(error).toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('Choose from: items, users'),
    });
  });
});

describe('versions', () => {
  async function history(after: string | null) {
    const query = `query ($name: String!, $after: String) { dataset(name: $name) { recommender(name: "home") {
      versions(first: 2, after: $after) { nodes { version savedAt settings { damping } } pageInfo { hasNextPage endCursor } }
    } } }`;
    return (await server.data(query, { name: shop.name, after })).dataset.recommender.versions;
  }

  test('are paged newest first, across a save', async () => {
    for (const damping of [0.1, 0.2, 0.3]) await save({ damping });
    const first = await history(null);
    await save({});
    expect(first).toMatchObject({ nodes: [{ version: 3 }, { version: 2 }], pageInfo: { hasNextPage: true } });
    expect(await history(first.pageInfo.endCursor)).toMatchObject({
      nodes: [{ version: 1, settings: { damping: 0.1 } }],
      pageInfo: { hasNextPage: false },
    });
  });

  test('a rollback saves an old one as a new one', async () => {
    const first = await save({ damping: 0.3, rules });
    await save({ target: 'temperature' });
    await shop.change('recommenderRollback', { recommender: 'home', version: 1 });
    expect(await read()).toEqual({ ...first, version: 3 });
    const error = await shop.refusal('recommenderRollback', { recommender: 'home', version: 4 });
    expect(error).toMatchObject({ field: 'version', message: expect.stringContaining('from 1 to 3') });
  });

  test('a rollback is refused when the old one names something deleted', async () => {
    await shop.change('biasSave', { input: jazz });
    await save({ biases: ['jazz'] });
    await update({ biases: [] });
    await shop.change('biasDelete', { name: 'jazz' });
    const error = await shop.refusal('recommenderRollback', { recommender: 'home', version: 1 });
    expect(error).toMatchObject({ field: 'version', message: expect.stringContaining('no bias "jazz"') });
  });

  test('one that was stored without a setting takes its default', async () => {
    await save({ damping: 0.2, trendHalfLifeDays: 99 });
    await server.db.sql`UPDATE recommender_version SET settings = settings - 'trendHalfLifeDays'`;
    expect((await read()).settings).toEqual({ ...paper, damping: 0.2 });
  });

  test('are deleted with their recommender', async () => {
    await save({});
    await save({});
    expect(
      await shop.refusal('recommenderDelete', { recommender: 'home', expectedVersion: 1 }),
    ).toMatchObject({ code: 'CONFLICT' });
    await shop.change('recommenderDelete', { recommender: 'home' });
    expect(await read()).toBeUndefined();
    await save({});
    expect((await history(null)).nodes).toMatchObject([{ version: 1 }]);
  });
});

describe('starters', () => {
  const factorsOf = ({ factors }) => factors.map(({ domains }) => domains.join('+'));

  test('take every domain to have few values at first', async () => {
    const [items, users] = (await shop.read()).recommenders;
    expect(factorsOf(items)).toEqual(['user', 'user+temperature', 'temperature']);
    expect(items).toMatchObject({ target: 'item', author: null, settings: { excludeSeen: true } });
    expect(factorsOf(users)).toEqual(['item']);
    expect(users).toMatchObject({ target: 'user', settings: { popularityDiscount: 0.5, excludeSeen: true } });
  });

  test('follow the counts and repeats of a log, with at most four context domains', async () => {
    await shop.change('domainsAdd', { domains: ['one', 'two', 'fifty', 'c', 'd', 'e'] });
    const valueCounts = new Map(Object.entries({ temperature: 51, one: 1, two: 2, fifty: 50 }));
    await saveStarters(server.db, shop.dataset, { valueCounts, repeats: true });
    const [items, users] = (await shop.read()).recommenders;
    expect(factorsOf(items)).toEqual([
      'user',
      ...['two', 'fifty', 'c', 'd'].flatMap((name) => [`user+${name}`, name]),
    ]);
    expect(items).toMatchObject({ version: 2, settings: { excludeSeen: false } });
    expect(users).toMatchObject({ version: 1, settings: { excludeSeen: true } });
  });

  test('never replace what someone has saved', async () => {
    const saved = await save({ name: 'items' });
    await saveStarters(server.db, shop.dataset, { repeats: true });
    expect(await read('items')).toEqual(saved);
  });
});

test('a key that is bound to a recommender sees and changes only that one', async () => {
  await shop.change('biasSave', { input: jazz });
  await shop.change('recommenderUpdate', { recommender: 'items', input: { biases: ['jazz'] } });
  const key = await server.createKey({
    name: 'marketer',
    scopes: ['EDIT'],
    dataset: shop.name,
    recommenders: ['home'],
  });

  const missing = await shop.refusal('recommenderDelete', { recommender: 'home' }, key);
  expect(missing.message).not.toMatch(/items|users/);
  await shop.change('recommenderSave', { input: home }, key);
  await shop.change('biasSave', { input: { ...jazz, name: 'own' } }, key);
  expect((await shop.read(key)).recommenders).toMatchObject([{ name: 'home', author: 'marketer' }]);

  const query = 'query ($name: String!) { dataset(name: $name) { recommender(name: "items") { name } } }';
  const answers = await Promise.all([
    server.request(query, { name: shop.name }, key),
    shop.send('recommenderSave', { input: { ...home, name: 'items' } }, key),
    shop.send('recommenderUpdate', { recommender: 'items', input: {} }, key),
    shop.send('recommenderRollback', { recommender: 'items', version: 1 }, key),
    shop.send('recommenderDelete', { recommender: 'items' }, key),
    shop.send('biasSave', { input: jazz }, key),
    shop.send('biasDelete', { name: 'jazz' }, key),
    shop.send('eventTypeSave', { input: { name: 'view' } }, key),
  ]);
  expect(answers.map(({ errors }) => errors?.[0].extensions.code)).toEqual(answers.map(() => 'FORBIDDEN'));
});
