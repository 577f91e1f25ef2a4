import { beforeEach, expect, test } from '@jest/globals';
import { importCatalogue } from '../../../src/features/imports/importCatalogue.js';
import { eraseEntity } from '../../../src/features/privacy/eraseEntity.js';
import { useImports } from './useImports.js';
import { whileBlocked } from './whileBlocked.js';

const it = useImports();
beforeEach(() => it.load('user,item\nu,a\nu,b\nu,c\n'));

const load = (content, options = {}) =>
  importCatalogue(it.db, it.save(content), { dataset: it.name, ...options });
const inDomain = (name) => ({ domain: { name, dataset: { name: it.name } } });
async function stored(domain = 'item') {
  const entities = await it.db.prisma.entity.findMany({ where: inDomain(domain) });
  return Object.fromEntries(entities.map((entity) => [entity.key, entity]));
}
const delisted = async () =>
  Object.values(await stored())
    .flatMap(({ key, delisted }) => (delisted ? [key] : []))
    .sort();

test('each column gets one kind', async () => {
  const file =
    'SKU,Title,Price,Zip,Size,Genres\na,"Rent, live",12.50,01234,42,Comedy| Short\n007,New,-3,99501,44,\n';
  const options = { key: 'sku', label: 'title', list: ['genres'], text: ['size'] };
  expect(await load(file, options)).toMatchObject({ count: 2, changedCount: 2, warnings: [] });
  const { a, '007': added } = await stored();
  expect(a.label).toBe('Rent, live');
  expect(a.attributes).toEqual({ Price: 12.5, Zip: '01234', Size: '42', Genres: ['Comedy', 'Short'] });
  expect(added.attributes).toEqual({ Price: -3, Zip: '99501', Size: '44' });
  expect(await load(file, options)).toMatchObject({ count: 2, changedCount: 0 });
});

test('a later file merges, keeps the known kinds, and clears with an empty cell', async () => {
  await load('item,label,price,code,tags,colour\na,A,5,x1,p|q,red\n', { list: ['tags'] });
  await load('item,PRICE,code,tags\na,,17,r\n');
  const { a } = await stored();
  expect([a.label, a.attributes]).toEqual(['A', { code: '17', tags: ['r'], colour: 'red' }]);
  await expect(load('item,price\na,n/a\n')).rejects.toThrow('Line 2, column "price", value "n/a"');
});

test('lists and decimal commas need no option, in any format', async () => {
  await load('item;tags;price;note\na;x|y;1.234,5;1,2,3\nb;z;2;\n');
  await load('{"item":"c","tags":["x|y",7],"price":0.5}');
  const { a, b, c } = await stored();
  expect([a, b, c].map(({ attributes }) => attributes)).toEqual([
    { tags: ['x', 'y'], price: 1234.5, note: '1,2,3' },
    { tags: ['z'], price: 2 },
    { tags: ['x|y', '7'], price: 0.5 },
  ]);
});

test("a currency sign is passed over, and one column's decimal mark settles another's", async () => {
  await load('item,stock,price\na,"1,500",$2.50\nb,3,-$1\n');
  const { a, b } = await stored();
  expect([a.attributes, b.attributes]).toEqual([
    { stock: 1500, price: 2.5 },
    { stock: 3, price: -1 },
  ]);
});

test('a catalogue may come before the log, and is remembered', async () => {
  const dataset = `${it.name}b`;
  expect(await load('sku,name\na,A\n', { dataset, key: 'sku', label: 'name' })).toMatchObject({
    created: true,
  });
  expect(await load('sku,name\nb,B\n', { dataset })).toMatchObject({ labelColumn: 'name', attributes: [] });
  const { domains } = await it.load('who,sku\nu,a\n', { dataset, user: 'who', item: 'sku' });
  expect(domains).toMatchObject([{ name: 'user' }, { name: 'item', added: false }]);
});

test('a skipped row is never hidden as missing', async () => {
  const options = { skipBadRows: true, rejects: it.save('') };
  await expect(load('item,x\na,1\nb\n', { ...options, hideMissing: true })).rejects.toThrow(
    'cannot be skipped',
  );
  expect(await load('item,x\na,1\nb\n', options)).toMatchObject({ count: 1, rejectedCount: 1 });
});

test.each(['', 'new'])('an abort while saving changes nothing in the dataset %j', async (suffix) => {
  const before = [await it.footprint(), await stored()];
  const controller = new AbortController();
  const options = { dataset: it.name + suffix };
  const start = () =>
    importCatalogue(it.db, it.save('item,x\na,1\n'), options, { signal: controller.signal });
  await expect(
    whileBlocked(it.db, 'LOCK attribute IN SHARE MODE', start, () => controller.abort()),
  ).rejects.toThrow('aborted');
  expect([await it.footprint(), await stored()]).toEqual(before);
});

test('a stray text among numbers is pointed out', async () => {
  const { warnings } = await load('item,price\na,1\nb,n/a\nc,3\n');
  expect(warnings).toEqual([expect.stringMatching(/"price".*line 3/)]);
});

test('a whole catalogue hides what it leaves out, and never clears a manual hide', async () => {
  await it.db.prisma.entity.updateMany({ where: { key: 'a', ...inDomain('item') }, data: { hidden: true } });
  await load('item\na\n');
  expect(await delisted()).toEqual([]);
  expect(await load('item\na\n', { hideMissing: true })).toMatchObject({ hiddenCount: 2 });
  expect(await delisted()).toEqual(['b', 'c']);
  await load('item\na\nb\n', { hideMissing: true });
  expect(await delisted()).toEqual(['c']);
  expect((await stored()).a.hidden).toBe(true);
});

test('users can be described too, but not erased ones', async () => {
  await eraseEntity(it.db, await it.dataset(), { domain: 'user', key: 'gone' });
  expect(await load('id,age\nu,31\ngone,40\n', { domain: 'user' })).toMatchObject({
    count: 1,
    erasedCount: 1,
  });
  expect(await stored('user')).toEqual({ u: expect.objectContaining({ attributes: { age: 31 } }) });
});

test.each([
  [
    'item,price\nnew,1\nnew,1\nnew,2\n',
    'Line 4, column "item", value "new": Line 2 has the same key but differs.',
  ],
  ['item,price\nnew,1\n,2\n', 'Line 3: The key, in column "item", is empty.'],
  ['item,note\nnew,x\nb,y\0\n', 'Line 3, column "note"'],
  [`item,x,y\nb,1,2\na,${'x'.repeat(40_000)},${'y'.repeat(40_000)}\n`, 'Line 3: An entity holds at most'],
  ['sku,price\nnew,1\n', '--key'],
  ['item,price\nnew,1\nTotal,1\n', 'Line 3: This is a row of totals'],
  ['item,price\n', 'would hide the whole domain'],
])('bad catalogue %# changes nothing', async (content, message) => {
  const before = [await it.footprint(), await stored()];
  await expect(load(content, { hideMissing: true })).rejects.toThrow(message);
  expect([await it.footprint(), await stored()]).toEqual(before);
});
