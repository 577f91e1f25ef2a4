import { describe, expect, test } from '@jest/globals';
import { requireDomain } from '../../../src/features/datasets/requireDomain.js';
import { useImports } from './useImports.js';

const it = useImports();

describe('a later import', () => {
  const options = { user: 'who', item: '2', time: 'when', weight: 'qty', ignore: ['note'], where: ['qty>0'] };
  const first = () => it.load('Who;SKU;When;Qty;Note\nu;a;29/01/2021;1,5;x\n', options);

  test('needs no options, whatever the order of its columns, and inherits the formats that it leaves open', async () => {
    await first();
    const { recalled } = await it.load(
      'note;qty;when;sku;who\ny;1.250;01/02/2021;b;u\nz;-1;01/02/2021;c;u\n',
    );
    expect(recalled).toMatchObject({ item: 'SKU', where: ['qty>0'] });
    expect((await it.events())[1]).toBe('sku=b who=u 2021-02-01T00:00:00.000Z weight=1250');
  });

  test('stops at a new column or a lost role, until a person has decided', async () => {
    await first();
    const renamed = 'Who;SKU;Date;Qty;Note\nu;b;30/01/2021;1;x\n';
    await expect(it.load(renamed)).rejects.toThrow(
      /new columns "Date"; it lacks "When"; nothing is left for --time/,
    );
    await it.load(renamed, { time: 'date' });
    const wider = (item) => `Who;SKU;Date;Qty;Note;Shop\nu;${item};31/01/2021;1;x;s\n`;
    await expect(it.load(wider('c'))).rejects.toThrow('--accept-header');
    await it.load(wider('c'), { acceptHeader: true });
    await it.load(wider('d'));
    expect((await it.events()).at(1)).toBe('shop=s sku=d who=u 2021-01-31T00:00:00.000Z');
  });

  test('finds the reading of its own kind of file', async () => {
    await it.load('u::a::5\n', { columns: ['user', 'item', 'stars'], rating: 'stars' });
    await it.load(Buffer.from('user,item,n\né,b,2\n', 'latin1'), { weight: 'n', encoding: 'windows-1252' });
    await it.load('v::c::4\n');
    await it.load(Buffer.from('user,item,n\nè,d,3\n', 'latin1'), { encoding: 'windows-1252' });
    expect(await it.events()).toEqual([
      'item=a user=u rating=5',
      'item=b user=é weight=2',
      'item=c user=v rating=4',
      'item=d user=è weight=3',
    ]);
  });

  test.each(['windows-1252', 'Latin1', 'shift_jis'])(
    'does not read UTF-8 as %s, like the file before',
    async (encoding) => {
      await it.load('user,item\nu,a\n', { encoding });
      await it.load('user,item\né,b\n');
      await expect(it.load(Buffer.from('user,item\né,c\n', 'latin1'))).rejects.toThrow('--encoding');
      expect(await it.events()).toEqual(['item=a user=u', 'item=b user=é']);
    },
  );

  test('reads UTF-16 again unasked, and UTF-8 as well', async () => {
    await it.load(Buffer.from('user,item\né,a\n', 'utf16le'), { encoding: 'utf-16le' });
    await it.load(Buffer.from('user,item\né,b\n', 'utf16le'));
    await it.load('user,item\né,cd\n');
    expect(await it.events()).toEqual(['item=a user=é', 'item=b user=é', 'item=cd user=é']);
  });

  test('can do without what is remembered', async () => {
    await it.load('user,item,n\nu,a,2\n', { weight: 'n', where: ['n>0'] });
    await expect(it.load('user,item\nv,b\n', { acceptHeader: true })).rejects.toThrow(
      /remembers --where.*--fresh/,
    );
    expect(await it.load('user,item\nv,b\n', { fresh: true })).toMatchObject({ addedCount: 1, recalled: {} });
  });

  test('leaves "user" and "item" as names of the roles', async () => {
    await first();
    const dataset = await it.dataset();
    expect(['User', 'item', 'who'].map((name) => requireDomain(dataset, name).name)).toEqual([
      'who',
      'sku',
      'who',
    ]);
  });
});

describe('the same log, read in another way,', () => {
  const rows = ['u,a,2021-01-02 10:00,2,e1,x', 'u,b,2021-03-04 10:00,3,e2,y'];
  const file = (lines = rows) => `user,item,time,n,id,shop\n${lines.join('\n')}\n`;
  const plain = { ignore: ['n', 'id', 'shop'] };

  test.each([
    ['with a weight', plain, { weight: 'n' }],
    ['without its weight', { weight: 'n', ignore: ['id', 'shop'] }, { ignore: ['n'] }],
    ['with ids', plain, { id: 'id' }],
    ['with a type', plain, { type: 'shop' }],
    ['with one more domain', plain, { ignore: ['n', 'id'], fresh: true }],
    ['in another zone', plain, { timeZone: 'Asia/Seoul' }],
    ['without its times', plain, { ignore: ['time'] }],
    ['with times at last', { ignore: ['n', 'id', 'shop', 'time'] }, { time: 'time' }],
    [
      'without times, under another condition',
      { ignore: ['n', 'id', 'shop', 'time'], where: ['n>2'] },
      { where: ['n>0'] },
    ],
  ])('%s is refused, even from another file', async (_name, before, after) => {
    await it.load(file(), before);
    const stored = await it.events();
    await expect(it.load(file(rows.toReversed()), after)).rejects.toThrow('would count twice');
    expect(await it.events()).toEqual(stored);
  });

  test('is refused with another column as its item', async () => {
    await it.load('user,a,b\nu,x,y\n', { item: 'a', ignore: ['b'] });
    await expect(it.load('user,a,b\nu,x,y\n', { item: 'b', ignore: ['a'] })).rejects.toThrow(
      'would count twice',
    );
  });

  test('is refused where an export with an extra column overlaps it in one row, and can replace that', async () => {
    await it.load('user,item,time\nu,a,2020\nu,b,2021\n');
    const next = 'user,item,time,shop\nu,b,2021,s\nu,c,2022,s\n';
    await expect(it.load(next, { acceptHeader: true })).rejects.toThrow(/1 row seems.*--replace file/s);
    expect(await it.load(next, { acceptHeader: true, replace: 'file' })).toMatchObject({
      addedCount: 2,
      replacedCount: 1,
    });
  });

  test('is told apart from another log of the same days, and --append is needed only once', async () => {
    await it.load('user,item,time\nu,a,2020\nu,a,2021\n');
    expect(await it.load('user,item,time,n\nv,a,2020,2\n', { weight: 'n' })).toMatchObject({ addedCount: 1 });
    await it.load('user,item,time,n\nu,a,2020,2\n', { append: true });
    expect(await it.load('user,item,time,n\nu,a,2021,2\n')).toMatchObject({ addedCount: 1 });
  });
});

test('files without times are each recognised, alone or among others', async () => {
  const [a, b] = ['user,item\nu,a\nu,a\n', 'user,item\nu,a\nv,b\n'];
  await it.load(a);
  expect(await it.loadAll([b, a, b])).toMatchObject({ addedCount: 2, alreadyThereCount: 4 });
});
