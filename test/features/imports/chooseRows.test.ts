import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { previewEvents } from '../../../src/features/imports/previewEvents.js';
import { importEvents } from '../../../src/features/imports/importEvents.js';
import { useImports } from './useImports.js';

const it = useImports();
const skipping = () => ({ skipBadRows: true, rejects: `${it.save('')}.rejects` });

describe('skipping bad rows', () => {
  test('loads the rest, and the mended rejects file completes the log', async () => {
    const options = { weight: 'n', type: 'kind', ...skipping() };
    const content = `user,item,n,kind\nu,a,1,\nonly,=b,-2,odd\nv,"c,3,\nw,d,4,\nnew,${'x'.repeat(501)},1,odd\n`;
    const summary = await it.load(content, options);
    expect(summary).toMatchObject({
      rowCount: 5,
      addedCount: 2,
      rejectedCount: 3,
      alreadyThereCount: 0,
      addedEventTypes: [],
    });
    expect(summary.domains.map(({ valueCount }) => valueCount)).toEqual([2, 2]);
    const [header, ...rows] = readFileSync(options.rejects, 'utf8').trimEnd().split('\n');
    expect(rows.map((row) => row.split(',')[0])).toEqual(['3', '4', '6']);
    expect(rows[0]).toMatch(/A weight must be positive.*,only,'=b,-2,odd$/);

    await it.load(`${header}\n${rows[0].replace(',-2,', ',2,')}\n`);
    expect(await it.events()).toEqual([
      'item==b user=only weight=2 type=odd',
      'item=a user=u',
      'item=d user=w weight=4',
    ]);
  });

  test('covers ids that clash, and lines that are no JSON, in any of several files', async () => {
    const options = { id: 'id', ...skipping() };
    const files = [
      'id,user,item\n1,u,a\n',
      '{"id":1,"user":"u","item":"b"}\n{"id":\n{"id":2,"user":"u","item":"c"}\n',
    ];
    const { problems } = await it.loadAll(files, options);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^Line 2 of \d+-log.csv: This is not a JSON object/),
      expect.stringMatching(/^Line 1 of .*Line 2 of .* has the same id but differs/),
    ]);
    expect(readFileSync(options.rejects, 'utf8')).toMatch(/same id but differs.,1,u,b\n/);
    expect(await it.events()).toEqual(['item=a user=u id=1', 'item=c user=u id=2']);
  });

  test('does not hide a file that is misread, and never writes over its input', async () => {
    const options = { weight: 'n', ...skipping() };
    await expect(it.load('user,item,n\nu,a,x\n', options)).rejects.toThrow('1 bad row');
    expect(existsSync(options.rejects)).toBe(false);
    const path = it.save('user,item\nu,a\nu\n');
    const overwriting = importEvents(it.db, path, { dataset: it.name, skipBadRows: true, rejects: path });
    await expect(overwriting).rejects.toThrow('being read');
    expect(readFileSync(path, 'utf8')).toBe('user,item\nu,a\nu\n');
  });
});

describe('conditions', () => {
  const content =
    'user;item;time;n\nu;a;29/01/2021;-1\n007;b;30/01/2021;2,5\n7;c;31/01/2021;4,0\n;d;01/02/2021;\n';
  test.each([
    [['n>0'], 'bc'],
    [['N >= 4'], 'c'],
    [['n<2.6', 'n>0'], 'b'],
    [['n=4'], 'c'],
    [['user=7'], 'c'],
    [['user!='], 'abc'],
    [['item != "a"'], 'bcd'],
    [['time>=2021-01-31'], 'cd'],
  ])('%j keeps %s', async (where, items) => {
    expect(await it.load(content, { where, ignore: ['n'] })).toMatchObject({
      filteredCount: 4 - items.length,
    });
    expect((await it.events()).map((event) => event[5]).join('')).toBe(items);
  });

  test.each([
    ['n', 'put it in quotes'],
    ['size>0', 'no column "size"'],
    ['n>many', 'takes a number'],
    ['user>0', 'Line 2, column "user", value "u": This is not a number'],
  ])('%s is refused', async (condition, message) => {
    await expect(it.load(content, { where: [condition] })).rejects.toThrow(message);
  });
});

describe('a dry run', () => {
  const preview = (content, options = {}) =>
    previewEvents(it.db, it.save(content), { dataset: it.name, ...options });

  test('shows how the file is read, and writes nothing', async () => {
    const before = await it.footprint();
    const content = 'Report\nCustomerID;item;time;n;note\nu;a;29.01.2021;1,5;x\nv;a;30.01.2021;0;y\n';
    const result = await preview(content, { weight: 'n', ignore: ['note'], timeZone: 'Asia/Seoul' });
    expect(result).toMatchObject({
      layout: { format: 'delimited', delimiter: ';' },
      columns: [
        { use: 'domain', domain: 'customerid', guessedRole: 'user', valueCount: 1 },
        { use: 'item' },
        { use: 'time', format: 'day-first' },
        { use: 'weight', format: 'decimal comma' },
        { use: 'ignored' },
      ],
      sampleRows: [
        { line: 3, time: '2021-01-28T15:00:00.000Z' },
        { cells: ['v', 'a', '30.01.2021', '0', 'y'] },
      ],
      complete: true,
      problems: [{ line: 4, column: 'n', value: '0', count: 1 }],
      error: { message: expect.stringContaining('1 bad row') },
    });
    expect(await it.footprint()).toEqual(before);
  });

  test('names the option that is missing, and still shows the rows', async () => {
    expect(await preview('user,item,time\nu,a,01/02/2021\n')).toMatchObject({
      error: { option: 'timeFormat' },
      sampleRows: [{ line: 2 }],
    });
  });

  test('of a sample reads no further than it must', async () => {
    const content = Buffer.concat([Buffer.from(`user,item\n${'u,a\n'.repeat(100_000)}`), Buffer.of(0xff)]);
    expect(await preview(content, { sampleSize: 100 })).toMatchObject({
      rowCount: 100,
      complete: false,
      error: null,
    });
    expect((await preview(content)).error.option).toBe('encoding');
  });

  test('of a sample shows only the rows that it checked', async () => {
    expect(await preview('user,item\nu,a\nv,b\nw,c\n', { sampleSize: 1 })).toMatchObject({
      rowCount: 1,
      sampleRows: [{ cells: ['u', 'a'] }],
    });
  });

  test('warns of a domain that is unique per row', async () => {
    const rows = Array.from({ length: 60 }, (_, row) => `u${row % 5},i${row % 7},${row}\n`);
    const { warnings } = await preview(`user,item,Receipt\n${rows.join('')}`);
    expect(warnings).toEqual([expect.stringMatching(/Nearly every row.*--ignore Receipt/)]);
  });
});
