import { describe, expect, test } from '@jest/globals';
import { createDataset } from '../../../src/features/datasets/createDataset.js';
import { countEvents } from '../../../src/features/datasets/store/countEvents.js';
import { listRecommenders } from '../../../src/features/recommenders/store/listRecommenders.js';
import { useImports } from './useImports.js';

const it = useImports();
const items = async () => (await listRecommenders(it.db, (await it.dataset()).id))[0];

describe('columns', () => {
  test('every role is read, and every other column is a domain', async () => {
    const summary = await it.load(
      'Who,SKU,When,Qty,Order,Kind,Stars,Title,Note,Shop,\n' +
        'u,a,2021-01-29 07:01,2.5,o1,Buy,4,Old name,x,Seoul,\n' +
        ',a,,,,buy,,New name,y,,\n',
      {
        ...{ user: 'who', item: 'sku', time: 'when', weight: 'qty', id: 'order', type: 'kind' },
        ...{ rating: 'stars', label: 'title', ignore: ['note'], timeZone: 'Asia/Seoul' },
      },
    );
    expect(await it.events()).toEqual([
      'shop=Seoul sku=a who=u 2021-01-28T22:01:00.000Z weight=2.5 rating=4 id=o1 type=buy',
      'sku=a type=buy',
    ]);
    expect(summary).toMatchObject({
      created: true,
      addedCount: 2,
      addedEventTypes: ['buy'],
      labelledCount: 1,
    });
    const dataset = await it.dataset();
    expect(dataset).toMatchObject({ userDomain: 'who', itemDomain: 'sku', timeZone: 'Asia/Seoul' });
    expect(dataset.eventTypes).toMatchObject([{ name: 'buy', weight: 1, effect: 'COUNT' }]);
    expect(await countEvents(it.db, dataset.id)).toBe(2);
    const labelled = await it.db.prisma.entity.findFirst({
      where: { domainId: dataset.loggedDomains[1].id },
    });
    expect(labelled).toMatchObject({ key: 'a', label: 'New name' });
  });

  test('keys and ids stay exact text', async () => {
    const keys = [
      '007',
      '7',
      '7.0',
      'NULL',
      '\\N',
      '__proto__',
      '{a}',
      "'; --",
      '😀',
      '9'.repeat(20),
      'A',
      'a',
    ];
    await it.load(`user,item,id\n${keys.map((key) => `u,${key},${key}\n`).join('')}`, { id: 'id' });
    await it.load(`user,item,id\n${keys.map((key) => `${key},7,+${key}\n`).join('')}`, { id: 'id' });
    const expected = keys.flatMap((key) => [`item=${key} user=u id=${key}`, `item=7 user=${key} id=+${key}`]);
    expect(await it.events()).toEqual(expected.sort());
  });

  test('points out what a person may not have meant', async () => {
    const { warnings } = await it.load('customer,item,rating,n\nu,a ,4,\n', { weight: 'n' });
    expect(warnings.join('\n')).toMatch(
      /--user customer names one.*--rating rating.*"a " keeps.*empty weight/s,
    );
  });

  test("a later file fills the dataset's roles, in the dataset's zone", async () => {
    const draft = { domains: ['customer', 'sku'], userDomain: 'customer', itemDomain: 'sku' };
    await createDataset(it.db, { name: it.name, ...draft, timeZone: 'Asia/Seoul' });
    await it.load('SKU,user,time\na,u,2021-01-29 09:00\n');
    const { warnings } = await it.load('buyer,sku,shop\nv,b,s\n', { user: 'buyer', acceptHeader: true });
    expect(await it.events()).toEqual([
      'customer=u sku=a 2021-01-29T00:00:00.000Z',
      'customer=v shop=s sku=b',
    ]);
    expect(warnings).toContainEqual(expect.stringContaining('gained the domains shop'));
    await expect(it.load('customer,sku\nu,a\n', { user: 'sku' })).rejects.toThrow('is "customer"');
  });

  test.each([
    ['user,item\nu,a\n', { time: 'date' }, 'no column "date". Its columns are "user", "item"'],
    ['user,item\nu,a\n', { user: 'item', item: 'item' }, '--user and --item both name'],
    ['user,item,Item\nu,a,b\n', {}, 'Columns 2 and 3 are both called'],
    ['17850,85123A\n17850,71053\n', {}, '--columns'],
    ['user item\nu a\n', {}, '--delimiter'],
    [',user,item\n0,u,a\n', {}, '--ignore 1'],
    ['user,title\nu,a\n', { label: 'title' }, '--label labels the item'],
    ['user,item\nu,a\n', { timeZone: 'Mars/Olympus' }, 'is not a time zone'],
    ['name,sex\nmary,F\n', { repeats: true }, 'would not have'],
  ])('refuses %j with %j', async (content, options, message) => {
    await expect(it.load(content, options)).rejects.toThrow(message);
  });
});

describe('bad rows', () => {
  test.each([
    ['u,a,2021-02-30,1', 'Line 5, column "time", value "2021-02-30": This is no time'],
    ['u,a,2999-01-01,1', 'Line 5, column "time", value "2999-01-01": The time 2999'],
    ['u,a,,0', 'Line 5, column "n", value "0": A weight must be positive'],
    ['u,a,,0x10', 'Line 5, column "n", value "0x10": This is not a number'],
    ['u,a\0,,1', 'Line 5, column "item", value "a\\u0000": A key cannot hold NUL'],
    [`u,${'a'.repeat(501)},,1`, 'A key holds at most 500'],
    ['u,"a,,1', 'Line 5: The quotes do not pair up'],
    ['u,"a" b,,1', 'Line 5: The quotes do not pair up'],
    ['u,a', 'Line 5: The row has 2 cells, where the header has 4'],
    ['u,a,,1,x', 'Line 5: The row has 5 cells'],
    [',,2021-01-29,1', 'Line 5: The row leaves every domain empty'],
    ['Total,,,2', 'Line 5, column "user", value "Total": This is a row of totals'],
  ])('%j is named, and nothing is left', async (row, message) => {
    const before = await it.footprint();
    const content = `user,item,time,n\nu,"two\nlines",2021-01-29,1\n\n${row}\nv,b,2021-01-30,1\n`;
    await expect(it.load(content, { weight: 'n' })).rejects.toThrow(message);
    expect(await it.footprint()).toEqual(before);
  });

  test('are counted by kind, to the end of a large file', async () => {
    const weightOf = (row) => (row % 10_000 === 9999 ? -row : row === 25_000 ? 'many' : 1);
    const rows = Array.from({ length: 30_000 }, (_, row) => `u${row},a,${weightOf(row)}\n`);
    await expect(it.load(`user,item,n\n${rows.join('')}`, { weight: 'n' })).rejects.toThrow(
      /4 bad rows.*\nLine 10001, .* 2 other rows are like it\.\nLine 25002, .*1234\.5\.$/,
    );
  });
});

describe('the starting recommenders', () => {
  const log = (itemOf) =>
    `user,item,shop,receipt\n${Array.from({ length: 100 }, (_, row) => `u,${itemOf(row)},s${row % 3},r${row}\n`).join('')}`;

  test('use the domains with few values, and allow repeats where the log has them', async () => {
    const { repeats } = await it.load(log((row) => row % 70));
    expect(repeats).toEqual({ allowed: true, basis: 'file', share: expect.closeTo(0.3) });
    const { settings, factors } = await items();
    expect(settings.excludeSeen).toBe(false);
    expect(new Set(factors.flatMap(({ domains }) => domains))).toEqual(new Set(['user', 'shop']));
  });

  test('are fitted only once, though an option always applies', async () => {
    await it.load(log((row) => row));
    const first = await items();
    expect(first.settings.excludeSeen).toBe(true);
    await it.load(log(() => 'a'));
    expect(await items()).toEqual(first);
    await it.load(
      log(() => 'a'),
      { repeats: true },
    );
    await it.load(
      log(() => 'a'),
      { repeats: true },
    );
    expect(await items()).toMatchObject({
      version: first.version + 1,
      factors: first.factors,
      settings: { ...first.settings, excludeSeen: false },
    });
  });

  test('follow the option rather than the log', async () => {
    await it.load(
      log(() => 'a'),
      { repeats: false },
    );
    expect((await items()).settings.excludeSeen).toBe(true);
  });
});
