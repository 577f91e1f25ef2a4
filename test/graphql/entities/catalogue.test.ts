import { expect, test } from '@jest/globals';
import { requireDataset } from '../../../src/features/datasets/requireDataset.js';
import { publicAttributes } from '../../../src/features/entities/publicAttributes.js';
import { upsertEntities } from '../../../src/features/entities/upsertEntities.js';
import { eventOf, item, type Log, useLog, user } from '../../support/useLog.js';

let log: Log;
useLog((fresh) => (log = fresh));

const tea = item('tea');
const current = () => requireDataset(log.server.db, log.shop.name);
const userAttributes = async () =>
  (await current()).loggedDomains[0].attributes.map(({ name, kind }) => `${name} ${kind}`);
const manyAttributes = (count: number, prefix: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [prefix + n, n]));

test('an update merges, and null removes one attribute', async () => {
  const attributes = { genre: ['a', 'b', 'a'], price: 0.1, organic: true, origin: 'Assam' };
  expect(await log.upsert({ ...tea, label: 'Tea', attributes })).toBe(1);
  await log.upsert(
    { ...tea, label: null, attributes: { PRICE: 2, Origin: null } },
    { ...tea, attributes: { size: '007' } },
  );
  expect(await log.entity(tea)).toEqual({
    label: 'Tea',
    attributes: { Genre: ['a', 'b'], price: 2, organic: 'true', size: '007' },
    hidden: false,
  });
  await log.upsert({ ...tea, label: '', attributes: null });
  expect(await log.entity(tea)).toMatchObject({ label: null, attributes: { price: 2 } });
});

test('an attribute may be named like a property of every object', async () => {
  const attributes = JSON.parse('{"__proto__": ["x"], "constructor": "y", "toString": 1}');
  await log.upsert({ ...tea, attributes });
  expect(Object.entries((await log.entity(tea)).attributes).sort()).toEqual(
    Object.entries(attributes).sort(),
  );
});

test('a change lists only what changed', async () => {
  const jam = { ...item('jam'), attributes: { price: 1 } };
  await log.upsert(tea, jam);
  const first = (await log.changes()).at(-1)!;
  expect(first).toEqual({ entityIds: [expect.any(Number), expect.any(Number)] });
  const changes = await log.changes();
  expect(await log.upsert({ ...tea, attributes: { unknown: null } }, jam)).toBe(2);
  expect(await log.changes()).toEqual(changes);
  await log.upsert({ ...tea, attributes: { size: 1 } }, jam);
  const { id } = await log.server.db.prisma.entity.findFirstOrThrow({
    where: { key: 'tea', id: { in: first.entityIds } },
  });
  expect((await log.changes()).at(-1)).toEqual({ settings: true, entityIds: [id] });
});

test("an attribute's kind widens to fit its values", async () => {
  const kinds = [];
  for (const value of [30, 'thirty', 31, ['a'], 'b']) {
    await log.upsert({ ...user('ann'), attributes: { Age: value } });
    kinds.push(...(await userAttributes()));
  }
  expect(kinds).toEqual(['Age NUMBER', 'Age TEXT', 'Age TEXT', 'Age LIST', 'Age LIST']);
});

test('concurrent updates agree on a spelling and lose nothing', async () => {
  const keys = Array.from({ length: 40 }, (_, n) => `u${n}`);
  const updateAll = (attributes: object, n: number) =>
    log.upsert(...(n % 2 ? keys : keys.toReversed()).map((key) => ({ ...user(key), attributes })));
  await Promise.all(['city', 'City', 'CITY', 'cITY'].map((name, n) => updateAll({ [name]: 'Oslo' }, n)));
  expect(await userAttributes()).toHaveLength(1);
  await log.upsert({ ...user('other'), attributes: manyAttributes(8, 'a') });
  await Promise.all(Array.from({ length: 8 }, (_, n) => updateAll({ [`a${n}`]: n }, n)));
  for (const key of ['u0', 'u20', 'u39'])
    expect(Object.keys((await log.entity(user(key))).attributes)).toHaveLength(9);
});

test.each([
  [{ attributes: 'jazz' }, 'attributes', /object of names/],
  [{ attributes: ['jazz'] }, 'attributes', /object of names/],
  [{ attributes: { size: { width: 1 } } }, 'attributes.size', /text, a finite number, a list of text/],
  [{ attributes: { size: [1] } }, 'attributes.size', /list of text/],
  [{ attributes: { size: [null] } }, 'attributes.size', /list of text/],
  [{ attributes: { size: 'a\0' } }, 'attributes.size', /NUL/],
  [{ attributes: { '': 1 } }, 'attributes.', /empty/],
  [{ attributes: { size: 1, Size: 2 } }, 'attributes.Size', /twice/],
  [{ attributes: manyAttributes(51, 'b') }, 'attributes', /200 attributes/],
  [{ attributes: { text: '語'.repeat(30_000) } }, 'attributes', /65536 bytes/],
  [{ label: 'a\0' }, 'label', /NUL/],
  [{ domain: 'item.genre' }, 'domain', /derived/],
])('one bad entity refuses its batch (%#)', async (bad, field, message) => {
  await log.upsert({ ...tea, attributes: manyAttributes(150, 'a') });
  const error = await log.refusal('entitiesUpsert', { entities: [item('jam'), { ...tea, ...bad }] });
  expect(error).toMatchObject({ field: `entities.1.${field}`, message: expect.stringMatching(message) });
  expect(await log.keys('item')).toEqual(['tea']);
});

test('no update clears a hide, and a complete catalogue delists what it leaves out', async () => {
  const complete = async (...keys: string[]) =>
    upsertEntities(log.server.db, await current(), keys.map(item), { completeDomain: 'item' });
  await log.record(eventOf('ann', 'tea'), eventOf('ann', 'jam'), eventOf('ann', 'oil'));
  expect(await log.write('entitiesHide', { entities: [tea, tea] })).toBe(1);
  expect(await log.write('entitiesHide', { entities: [tea] })).toBe(0);
  await log.upsert({ ...tea, label: 'Tea' });
  expect(await complete('tea', 'jam')).toEqual({
    count: 2,
    changedCount: 1,
    delistedCount: 1,
    skippedCount: 0,
  });
  expect(await log.keys('item', { hidden: true })).toEqual(['oil', 'tea']);
  await complete('tea', 'oil');
  expect(await log.keys('item', { hidden: false })).toEqual(['oil']);
  expect(await log.keys('user', { hidden: false })).toEqual(['ann']);
  expect(await log.write('entitiesUnhide', { entities: [tea, item('jam'), item('oil')] })).toBe(2);
  expect((await log.changes()).at(-1)!.entityIds).toHaveLength(2);
  expect(await log.keys('item', { hidden: true })).toEqual([]);
  await expect(complete()).rejects.toThrow(/whole domain/);
  expect(await log.refusal('entitiesHide', { entities: [tea, item('none')] })).toMatchObject({
    code: 'NOT_FOUND',
    field: 'entities.1.key',
  });
});

test('a search finds text in keys and labels, in any case, with the very key first', async () => {
  const labels = { a1: 'The ÉCLAIR', b2: '100% rye', c3: '東京の茶', d_4: 'Éclair box' };
  await log.upsert(...Object.entries(labels).map(([key, label]) => ({ ...item(key), label })));
  await log.record(...['17', '27', '7', '70', 'X7', '8'].map((key) => eventOf('7', key)));
  expect(await log.keys('item', { search: 'éclair' })).toEqual(['a1', 'd_4']);
  expect(await log.keys('item', { search: '%' })).toEqual(['b2']);
  expect(await log.keys('item', { search: '_' })).toEqual(['d_4']);
  expect(await log.keys('item', { search: '茶' })).toEqual(['c3']);
  expect(await log.keys('item', { search: 'x7' })).toEqual(['X7']);
  for (const first of [1, 3, 50]) {
    expect(await log.keys('item', { search: '7', first })).toEqual(['7', '17', '27', '70', 'X7']);
  }
  expect(await log.keys('item', { search: '', hidden: null })).toHaveLength(10);
  await expect(log.keys('item', { search: '\0' })).rejects.toThrow(/BAD_USER_INPUT/);
  expect(await log.entity(item('none'))).toBeNull();
});

test('a search finds rare matches far down a long list', async () => {
  const keys = Array.from({ length: 6000 }, (_, n) => `k${10_000 + n}`);
  await log.upsert(...keys.map(item));
  expect(await log.keys('item', { search: '999' })).toEqual(keys.filter((key) => key.includes('999')));
});

test('only attributes marked public are public', async () => {
  await log.upsert({ ...tea, attributes: { price: 2, margin: 0.4 } });
  await log.shop.change('attributeUpdate', { domain: 'item', name: 'price', public: true });
  await log.shop.change('attributeUpdate', { domain: 'item', name: 'genre', public: true });
  expect(publicAttributes(await current(), { ...tea, ...(await log.entity(tea)) })).toStrictEqual({
    price: 2,
  });
});

test('a marketer can hide but not erase, and a recorder can neither erase nor read', async () => {
  await log.upsert(tea);
  const [edit, record] = await Promise.all(
    ['EDIT', 'RECORD'].map((scope) => log.server.createKey({ scopes: [scope] })),
  );
  for (const key of [edit, record]) {
    expect((await log.send('entitiesHide', { entities: [tea] }, key)).errors).toBeUndefined();
    expect((await log.send('entityDelete', { entity: tea }, key)).errors?.[0].extensions.code).toBe(
      'FORBIDDEN',
    );
  }
  const query = `{ entity(dataset: "${log.shop.name}", domain: "item", key: "tea") { key } }`;
  expect((await log.server.request(query, {}, record)).errors?.[0].extensions.code).toBe('FORBIDDEN');
});
