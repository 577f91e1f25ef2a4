import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { TransactionSql } from 'postgres';
import { appendChange } from '../../../src/features/changes/store/appendChange.js';
import { checkDerivedDomain } from '../../../src/features/datasets/checkDerivedDomain.js';
import { createShop } from '../../support/createShop.js';
import { waitUntil } from '../../support/waitUntil.js';
import type { Shop } from '../../support/createShop.js';
import type { TestServer } from '../../support/startServer.js';
import { useShop } from '../../support/useShop.js';

let shop: Shop;
let server: TestServer;
useShop((...fresh) => ([shop, server] = fresh));

const ranges = [
  { name: 'cold', from: null, to: 10 },
  { name: 'hot', from: 10, to: null },
];
const warmth = { name: 'warmth', source: 'temperature', ranges };
const named = (list, name: string) => list.find((element) => element.name === name);

async function create(input: object) {
  const mutation = `mutation ($input: DatasetInput!) {
    datasetCreate(input: $input) {
      dataset { name timeZone userDomain itemDomain eventCount domains { name kind role } recommenders { name } }
      userErrors { code field message }
    }
  }`;
  return (await server.data(mutation, { input: { name: randomUUID(), domains: ['a', 'b'], ...input } }))
    .datasetCreate;
}

async function addEvent(transaction: TransactionSql, datasetId: number, typeId: number | null = null) {
  await transaction`
    INSERT INTO event (dataset_id, fingerprint, weight, entity_ids, type_id)
    VALUES (${datasetId}, gen_random_uuid(), 1, '{1}', ${typeId})`;
  await appendChange(transaction, datasetId, { rebuild: true }, 1);
}

describe('datasetCreate', () => {
  test('ignores case and space in domain names, and lets a logged column win over a time domain', async () => {
    const domains = [' Guest ', 'DISH', 'Hour', '__proto__'];
    const { dataset } = await create({
      domains,
      userDomain: 'guest',
      itemDomain: ' Dish',
      timeZone: 'Asia/Seoul',
    });
    expect(dataset).toMatchObject({
      timeZone: 'Asia/Seoul',
      userDomain: 'guest',
      itemDomain: 'dish',
      eventCount: 0,
    });
    expect(dataset.domains.slice(0, 5)).toEqual([
      { name: 'guest', kind: 'LOGGED', role: 'USER' },
      { name: 'dish', kind: 'LOGGED', role: 'ITEM' },
      { name: 'hour', kind: 'LOGGED', role: null },
      { name: '__proto__', kind: 'LOGGED', role: null },
      { name: 'daypart', kind: 'TIME', role: null },
    ]);
    expect(dataset.recommenders).toEqual([{ name: 'items' }, { name: 'users' }]);
  });

  test('makes no recommenders without both roles', async () => {
    expect((await create({ userDomain: 'a', itemDomain: null })).dataset.recommenders).toEqual([]);
  });

  test.each([
    [{ name: '' }, 'name', /empty/],
    [{ name: 'a\0b' }, 'name', /NUL/],
    [{ name: '\ud800' }, 'name', /Unicode/],
    [{ name: 'shop ' }, 'name', /space/],
    [{ name: 'x'.repeat(101) }, 'name', /at most 100/],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone', /IANA/],
    [{ timeZone: '+01:00' }, 'timeZone', /IANA/],
    [{ domains: [] }, 'domains', /empty/],
    [{ domains: ['a', ' A'] }, 'domains.1', /"a" is given twice/],
    [{ domains: ['a', ' '] }, 'domains.1', /empty/],
    [{ domains: Array.from({ length: 65 }, (_, index) => `d${index}`) }, 'domains', /at most 64/],
    [{ userDomain: 'c' }, 'userDomain', /Choose from: a, b/],
    [{ userDomain: 'a', itemDomain: 'A' }, 'itemDomain', /both/],
  ])('refuses bad input %#', async (input, field, message) => {
    expect(await create(input)).toMatchObject({
      dataset: null,
      userErrors: [{ field: ['input', ...field.split('.')], message: expect.stringMatching(message) }],
    });
  });

  test('gives a name to one of several callers at once', async () => {
    const payloads = await Promise.all([1, 2, 3].map(() => create({ name: 'wanted' })));
    const codes = payloads.map(({ userErrors }) => userErrors[0]?.code ?? 'OK');
    expect(codes.sort()).toEqual(['ALREADY_EXISTS', 'ALREADY_EXISTS', 'OK']);
  });
});

describe('reading', () => {
  test.each(['missing', 'a\0b'])(
    'the unknown dataset %j is null, and a user error to change',
    async (name) => {
      const query = 'query ($name: String!) { dataset(name: $name) { name } }';
      expect(await server.data(query, { name })).toEqual({ dataset: null });
      expect(await shop.refusal('datasetDelete', { dataset: name })).toMatchObject({ code: 'NOT_FOUND' });
    },
  );

  test('a key that is bound to a dataset lists only that one', async () => {
    const other = await createShop(server);
    const key = await server.createKey({ scopes: ['READ'], dataset: shop.name });
    const list = async (as?: string) => (await server.data('{ datasets { name } }', {}, as)).datasets;
    expect(await list()).toContainEqual({ name: other.name });
    expect(await list(key)).toEqual([{ name: shop.name }]);
    await expect(other.read(key)).rejects.toThrow('FORBIDDEN');
  });
});

describe('datasetDelete', () => {
  const eventsOf = (datasetId: number) => server.db.prisma.event.count({ where: { datasetId } });

  test('deletes its own events and no others', async () => {
    const other = await createShop(server);
    for (const { dataset } of [shop, other]) await server.db.sql.begin((sql) => addEvent(sql, dataset.id));
    expect(await shop.change('datasetDelete', {})).toMatchObject({ deletedName: shop.name });
    expect(await shop.read()).toBeNull();
    expect(await eventsOf(shop.dataset.id)).toBe(0);
    expect(await eventsOf(other.dataset.id)).toBe(1);
    expect((await other.read()).eventCount).toBe(1);
  });

  test('waits for a writer that is about to commit, and deletes its events too', async () => {
    let deletion;
    await server.db.sql.begin(async (sql) => {
      await addEvent(sql, shop.dataset.id);
      deletion = shop.change('datasetDelete', {});
      await waitUntil(async () => {
        const blocked = await server.db.sql`
          SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
        return blocked.count > 0;
      });
    });
    await deletion;
    expect(await eventsOf(shop.dataset.id)).toBe(0);
  });

  test('rolls back a writer that ends after it', async () => {
    const write = server.db.sql.begin(async (sql) => {
      await shop.change('datasetDelete', {});
      await addEvent(sql, shop.dataset.id);
    });
    await expect(write).rejects.toThrow();
    expect(await shop.read()).toBeNull();
    expect(await eventsOf(shop.dataset.id)).toBe(0);
  });
});

describe('domains', () => {
  test('logged ones can be added, by several callers at once', async () => {
    await Promise.all([1, 2, 3].map(() => shop.change('domainsAdd', { domains: ['User', ' Place'] })));
    const logged = (await shop.read()).domains.filter(({ kind }) => kind === 'LOGGED');
    expect(logged.map(({ name }) => name)).toEqual(['user', 'item', 'temperature', 'place']);
  });

  test('a logged one cannot take the name of a derived one, or pass the limit', async () => {
    await shop.change('derivedDomainSave', { input: warmth });
    const taken = await shop.refusal('domainsAdd', { domains: ['place', 'Warmth'] });
    expect(taken).toMatchObject({ code: 'ALREADY_EXISTS', field: 'domains.1' });
    const domains = Array.from({ length: 61 }, (_, index) => `d${index}`);
    expect(await shop.refusal('domainsAdd', { domains })).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test('a derived one is saved, replaced and deleted', async () => {
    await shop.change('derivedDomainSave', { input: { ...warmth, name: ' Warmth', groups: null } });
    expect(named((await shop.read()).domains, 'warmth')).toMatchObject({
      ...warmth,
      kind: 'DERIVED',
      groups: null,
    });

    const groups = [{ name: 'warm', keys: ['soul', '007', 'NULL'] }];
    const saved = await shop.change('derivedDomainSave', {
      input: { name: 'warmth', source: 'Item.Genre', groups },
    });
    expect(named(saved.dataset.domains, 'warmth')).toMatchObject({
      source: 'item.genre',
      ranges: null,
      groups,
    });

    const deleted = await shop.change('derivedDomainDelete', { name: 'WARMTH' });
    expect(named(deleted.dataset.domains, 'warmth')).toBeUndefined();
  });

  const grouped = (...keys: string[][]) => ({
    ranges: null,
    groups: keys.map((members, index) => ({ name: `g${index}`, keys: members })),
  });
  test.each([
    [{ name: 'User' }, 'input.name', /taken by the logged/],
    [{ name: 'dow' }, 'input.name', /taken by the time/],
    [{ name: 'item.size' }, 'input.name', /dot/],
    [{ source: 'heat' }, 'input.source', /Choose from: user, item, temperature/],
    [{ source: 'warmth' }, 'input.source', /itself derived/],
    [{ source: 'dow' }, 'input.ranges', /not numbers/],
    [{ ranges: null }, 'input', /exactly one/],
    [{ groups: [] }, 'input', /exactly one/],
    [{ ranges: [] }, 'input.ranges', /empty/],
    [{ ranges: [{ name: 'a', from: 1, to: 1 }] }, 'input.ranges.0', /empty/],
    [
      { ranges: [...ranges, { name: 'mild', from: 5, to: 6 }] },
      'input.ranges.2',
      /"cold" and "mild" overlap/,
    ],
    [{ ranges: [ranges[0], { ...ranges[1], name: 'cold' }] }, 'input.ranges.1', /twice/],
    [grouped(['1'], ['2', '1']), 'input.groups.1.keys.1', /already in the group "g0"/],
    [grouped(['\0']), 'input.groups.0.keys.0', /NUL/],
    [{ ...grouped(['Monday']), source: 'dow' }, 'input.groups.0.keys.0', /Choose from: mon, tue/],
  ])('refuses the derivation %j', async (input, field, message) => {
    await shop.change('derivedDomainSave', { input: warmth });
    const error = await shop.refusal('derivedDomainSave', { input: { ...warmth, name: 'other', ...input } });
    expect(error).toMatchObject({ field, message: expect.stringMatching(message) });
  });

  test('ranges are refused exactly when a number lies in two', () => {
    const end = (min: number) => fc.option(fc.integer({ min, max: 9 }), { freq: 12 });
    const range = end(0).chain((from) => fc.record({ from: fc.constant(from), to: end(0) }));
    const holds = ({ from, to }, value: number) =>
      (from === null || from <= value) && (to === null || value < to);
    const values = Array.from({ length: 12 }, (_, index) => index - 1);
    const filled = range.filter((given) => values.some((value) => holds(given, value)));
    const property = fc.property(fc.array(filled, { minLength: 1, maxLength: 3 }), (given) => {
      const input = { ...warmth, ranges: given.map((ends, index) => ({ name: `r${index}`, ...ends })) };
      const check = expect(() => checkDerivedDomain(shop.dataset, input, []));
      if (values.some((value) => given.filter((ends) => holds(ends, value)).length > 1))
        check.toThrow('overlap');
      else check.not.toThrow();
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('one that is in use cannot be deleted, and the error says by what', async () => {
    await shop.change('derivedDomainSave', { input: warmth });
    const factors = [{ domains: ['user', 'warmth'], weight: 1 }];
    await shop.change('recommenderUpdate', { recommender: 'items', input: { factors } });
    await shop.change('recommenderUpdate', { recommender: 'users', input: { target: 'warmth' } });
    const when = [{ domain: 'warmth', key: 'hot' }];
    await shop.change('biasSave', {
      input: { name: 'ice', entities: [{ domain: 'item', key: 'a' }], share: 0.1, when },
    });
    expect(await shop.refusal('derivedDomainDelete', { name: 'warmth' })).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining('the recommender "items", the recommender "users", the bias "ice"'),
    });
    expect((await shop.refusal('derivedDomainDelete', { name: 'user' })).message).toMatch(/Only a derived/);
  });

  test('one is never both deleted and taken into use', async () => {
    for (let round = 0; round < 5; round++) {
      await shop.change('derivedDomainSave', { input: { ...warmth, name: `d${round}` } });
      const input = { name: 'racer', target: 'item', factors: [{ domains: [`d${round}`], weight: 1 }] };
      const payloads = await Promise.all([
        shop.attempt('recommenderSave', { input }),
        shop.attempt('derivedDomainDelete', { name: `d${round}` }),
      ]);
      expect(payloads.flatMap(({ userErrors }) => userErrors)).toHaveLength(1);
    }
  });

  test('an attribute is a domain, and is private until it is marked', async () => {
    const other = await createShop(server);
    const { dataset } = await shop.change('attributeUpdate', { domain: 'Item', name: 'genre', public: true });
    expect(named(dataset.domains, 'item').attributes).toEqual([
      { name: 'Genre', kind: 'LIST', public: true },
      { name: 'price', kind: 'NUMBER', public: false },
    ]);
    expect(named(dataset.domains, 'item.genre')).toMatchObject({ kind: 'ATTRIBUTE', source: 'item' });
    expect(named((await other.read()).domains, 'item').attributes[0].public).toBe(false);
    const error = await shop.refusal('attributeUpdate', { domain: 'item', name: 'cost', public: true });
    expect(error).toMatchObject({
      field: 'name',
      message: expect.stringContaining('Choose from: Genre, price'),
    });
  });
});

describe('event types', () => {
  test('are replaced by name in any letter case', async () => {
    await shop.change('eventTypeSave', { input: { name: 'view' } });
    await shop.change('eventTypeSave', { input: { name: 'buy', effect: 'SEEN_ONLY' } });
    const { dataset } = await shop.change('eventTypeSave', { input: { name: 'Buy', weight: 5 } });
    expect(dataset.eventTypes).toEqual([
      { name: 'view', weight: 1, effect: 'COUNT' },
      { name: 'Buy', weight: 5, effect: 'COUNT' },
    ]);
    const error = await shop.refusal('eventTypeSave', { input: { name: 'buy', weight: 0 } });
    expect(error.field).toBe('input.weight');
  });

  test('can be deleted only while no event has them', async () => {
    for (const name of ['view', 'buy']) await shop.change('eventTypeSave', { input: { name } });
    const buy = await server.db.prisma.eventType.findFirstOrThrow({
      where: { datasetId: shop.dataset.id, name: 'buy' },
    });
    await server.db.sql.begin((sql) => addEvent(sql, shop.dataset.id, buy.id));
    expect(await shop.refusal('eventTypeDelete', { name: 'buy' })).toMatchObject({ code: 'CONFLICT' });
    expect((await shop.change('eventTypeDelete', { name: 'VIEW' })).dataset.eventTypes).toMatchObject([
      { name: 'buy' },
    ]);
  });
});

test('every change of configuration is announced once', async () => {
  const steps: Parameters<Shop['change']>[] = [
    ['domainsAdd', { domains: ['place'] }],
    ['derivedDomainSave', { input: warmth }],
    ['derivedDomainDelete', { name: 'warmth' }],
    ['attributeUpdate', { domain: 'item', name: 'price', public: true }],
    ['eventTypeSave', { input: { name: 'view' } }],
    ['eventTypeDelete', { name: 'view' }],
    ['biasSave', { input: { name: 'b', entities: [{ domain: 'item', key: 'a' }], strength: 0.1 } }],
    ['biasDelete', { name: 'b' }],
    [
      'recommenderSave',
      { input: { name: 'r', target: 'item', factors: [{ domains: ['user'], weight: 1 }] } },
    ],
    ['recommenderUpdate', { recommender: 'r', input: { damping: 0.5 } }],
    ['recommenderRollback', { recommender: 'r', version: 1 }],
    ['recommenderDelete', { recommender: 'r' }],
  ];
  for (const step of steps) {
    const before = (await shop.changes()).length;
    await shop.change(...step);
    expect((await shop.changes()).slice(before).map(({ body }) => body)).toEqual([{ settings: true }]);
  }
});
