import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import type { TransactionSql } from 'postgres';
import { appendChange } from '../../../src/features/changes/store/appendChange.js';
import { createShop } from '../../support/createShop.js';
import { waitUntil } from '../../support/waitUntil.js';
import type { Shop } from '../../support/createShop.js';
import type { TestServer } from '../../support/startServer.js';
import { useShop } from '../../support/useShop.js';

let shop: Shop;
let server: TestServer;
useShop((...fresh) => ([shop, server] = fresh));

const warmth = { name: 'warmth', source: 'temperature', ranges: [{ name: 'cold', to: 10 }] };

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
