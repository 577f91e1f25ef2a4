import { describe, expect, test } from '@jest/globals';
import { addServedCounts } from '../../../src/features/biases/store/addServedCounts.js';
import { forgetKey } from '../../../src/features/datasets/store/forgetKey.js';
import { createShop } from '../../support/createShop.js';
import type { Shop } from '../../support/createShop.js';
import type { TestServer } from '../../support/startServer.js';
import { useShop } from '../../support/useShop.js';

let shop: Shop;
let server: TestServer;
useShop((...fresh) => ([shop, server] = fresh));

const item = (key: string) => ({ domain: 'item', key });
const user = (key: string) => ({ domain: 'user', key });
const promo = { name: 'promo', entities: [item('a')], share: 0.2 };
const save = async (input: object) => (await shop.change('biasSave', { input: { ...promo, ...input } })).bias;

describe('biasSave', () => {
  test('stores every part, and replaces every part', async () => {
    const full = {
      ...promo,
      entities: [
        { domain: 'item.genre', key: '007', weight: 0.1 + 0.2 },
        { domain: 'item.genre', key: '7', weight: 1 },
      ],
      strength: null,
      maxResults: 3,
      startsAt: '0001-03-01T00:00:00.000Z',
      endsAt: '2031-03-01T00:00:00.123Z',
      when: [{ domain: 'dow', key: 'sat' }],
    };
    expect(await save(full)).toEqual({ ...full, servedCount: 0 });
    expect((await shop.read()).biases).toEqual([{ ...full, servedCount: 0 }]);

    await save({ entities: [{ domain: ' ITEM', key: 'a' }], share: null, strength: 0, when: null });
    const cleared = { share: null, maxResults: null, startsAt: null, endsAt: null, when: [] };
    expect((await shop.read()).biases).toMatchObject([
      { ...cleared, entities: [{ ...item('a'), weight: 1 }], strength: 0 },
    ]);
  });

  test.each([
    [{ name: '' }, 'name', /empty/],
    [{ entities: [] }, 'entities', /empty/],
    [{ entities: [{ domain: 'song', key: 'a' }] }, 'entities.0.domain', /Choose from: user, item/],
    [{ entities: [item('a\0')] }, 'entities.0.key', /NUL/],
    [{ entities: [item('a'), item('a')] }, 'entities.1', /twice/],
    [{ entities: [{ ...item('a'), weight: -1 }] }, 'entities.0.weight', /positive/],
    [{ share: null }, 'strength', /exactly one/],
    [{ strength: 0.1 }, 'share', /exactly one/],
    [{ share: 20 }, 'share', /from 0 to 1/],
    [{ share: null, strength: -0.1 }, 'strength', /from 0 to 1/],
    [{ maxResults: 0 }, 'maxResults', /from 1/],
    [{ startsAt: '2030-01-01T00:00:00Z', endsAt: '2030-01-01T01:00:00+01:00' }, 'endsAt', /later/],
    [{ when: [{ domain: 'weekend', key: 'yes' }] }, 'when.0.key', /Choose from: false, true/],
  ])('refuses %j', async (input, field, message) => {
    const error = await shop.refusal('biasSave', { input: { ...promo, ...input } });
    expect(error).toMatchObject({ field: `input.${field}`, message: expect.stringMatching(message) });
  });
});

test('a bias can be deleted only while no recommender has it attached', async () => {
  await save({});
  await shop.change('recommenderUpdate', { recommender: 'items', input: { biases: ['promo'] } });
  expect(await shop.refusal('biasDelete', { name: 'promo' })).toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining('the recommender "items"'),
  });
  await shop.change('recommenderUpdate', { recommender: 'items', input: { biases: [] } });
  await shop.change('biasDelete', { name: 'promo' });
  expect(await shop.refusal('biasDelete', { name: 'promo' })).toMatchObject({ code: 'NOT_FOUND' });
});

test('of two edits of one version, the second is refused', async () => {
  const conflict = { code: 'CONFLICT', field: 'expectedVersion' };
  const edit = (expectedVersion, rest = {}) => ({ input: { ...promo, ...rest }, expectedVersion });
  const version = async () =>
    (await server.data(`{ dataset(name: "${shop.name}") { biases { version } } }`)).dataset.biases[0].version;
  expect(await shop.refusal('biasSave', edit(1))).toMatchObject(conflict);
  const entities = [item('a'), item('b')];
  await shop.change('biasSave', edit(0, { entities, endsAt: '2031-03-01T00:00:00Z' }));
  expect(await shop.refusal('biasSave', edit(0))).toMatchObject(conflict);
  await shop.change('biasSave', edit(null, { entities, endsAt: '2031-03-01T00:00:00Z' }));
  expect(await version()).toBe(1);

  const shares = [0.3, 0.4];
  const both = await Promise.all(
    shares.map((share) => shop.attempt('biasSave', edit(1, { entities, share }))),
  );
  expect(both.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'CONFLICT' }]);
  expect((await shop.read()).biases).toMatchObject([{ share: shares[both.findIndex(({ bias }) => bias)] }]);

  // An edit from before an erasure would bring the key back.
  await server.db.sql.begin((transaction) => forgetKey(transaction, shop.dataset, item('b')));
  expect(await shop.refusal('biasDelete', { name: 'promo', expectedVersion: 2 })).toMatchObject(conflict);
  await shop.change('biasDelete', { name: 'promo', expectedVersion: 3 });
});

test('served counts add up, announce nothing, and outlive a save', async () => {
  const other = await createShop(server);
  await other.change('biasSave', { input: promo });
  await save({});
  const before = await shop.changes();
  const counts = new Map(Object.entries({ gone: 1, promo: 2 ** 31 }));
  await Promise.all([1, 2].map(() => addServedCounts(server.db, shop.dataset.id, counts)));
  expect(await shop.changes()).toEqual(before);
  expect((await save({ share: 0.5 })).servedCount).toBe(2 ** 32);
  expect((await other.read()).biases[0].servedCount).toBe(0);
});

describe('forgetKey', () => {
  const key = 'erased "one"';
  const forget = (ref) => server.db.sql.begin((transaction) => forgetKey(transaction, shop.dataset, ref));

  test('switches off a bias that would be empty or would apply more widely, and no other', async () => {
    const saturday = { domain: 'dow', key: 'sat' };
    await save({ name: 'a', entities: [user(key)] });
    await save({ name: 'b', when: [user(key), saturday] });
    await save({ name: 'c', entities: [user(key), item(key)], when: [user(key), user('kept')] });
    expect(await forget(user(key))).toBe(true);
    expect((await shop.read()).biases).toMatchObject([
      { entities: [], strength: 0, share: null },
      { entities: [item('a')], when: [saturday], strength: 0, share: null },
      { entities: [item(key)], when: [user('kept')], strength: null, share: 0.2 },
    ]);
    expect(await forget(user(key))).toBe(false);
  });

  test('clears the pins and boosts of every version, and value groups, in that domain and dataset alone', async () => {
    const where = [{ attribute: 'Genre', in: ['jazz'] }];
    const pins = [key, 'kept'].map((pinned, index) => ({ key: pinned, position: index + 1 }));
    const boosts = [
      { keys: [key], where, multiplier: 2 },
      { keys: [key, 'kept'], where: [], multiplier: 3 },
      { keys: [], where, multiplier: 4 },
    ];
    const other = await createShop(server);
    for (const { change } of [shop, other]) {
      await change('recommenderUpdate', { recommender: 'items', input: { rules: { pins, boosts } } });
      await change('recommenderUpdate', { recommender: 'users', input: { rules: { pins } } });
      await change('derivedDomainSave', {
        input: { name: 'shelf', source: 'item', groups: [{ name: 'top', keys: [key, 'kept'] }] },
      });
    }
    await shop.change('recommenderUpdate', {
      recommender: 'items',
      input: { rules: { pins: [], boosts: [] } },
    });
    const untouched = await other.read();

    expect(await forget(item(key))).toBe(true);
    await shop.change('recommenderRollback', { recommender: 'items', version: 2 });
    const { recommenders, domains } = await shop.read();
    expect(recommenders[0].rules).toMatchObject({
      pins: [pins[1]],
      boosts: [{ keys: ['kept'], multiplier: 3 }, boosts[2]],
    });
    expect(recommenders[1].rules.pins).toEqual(pins);
    expect(domains.at(-1).groups).toEqual([{ name: 'top', keys: ['kept'] }]);
    expect(await other.read()).toEqual(untouched);
  });
});
