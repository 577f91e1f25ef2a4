import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { openTable } from '../../../src/features/imports/reading/openTable.js';
import { withFiles } from '../../../src/features/imports/reading/withFiles.js';
import { limits } from '../../../src/platform/limits.js';
import { scratchFiles } from '../../support/scratchFiles.js';

const save = scratchFiles();

async function read(content, options = {}, name?) {
  const rows = [];
  const table = await withFiles(save(content, name), undefined, async (files) => {
    const table = await openTable(files, options);
    for await (const batch of table.rows()) rows.push(...batch);
    return table;
  });
  return { columns: table.columns, cells: rows.map((row) => row.cells), lines: rows.map((row) => row.line) };
}

const clean = 'user,item\n007,"Café, €"\nnan,17850.0\n';

test.each(
  [
    ['plain', clean],
    ['gzip, whatever the name', gzipSync(clean)],
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['mixed line ends', 'user,item\r\n007,"Café, €"\nnan,17850.0\r\n'],
    ['no last line end', clean.trimEnd()],
    ['spaces in the header', clean.replace('user,item', ' user , item ')],
    ['empty rows', '\n,\nuser,item\n\n007,"Café, €"\n , \nnan,17850.0\n\n'],
    ['a repeated header', clean.replace('nan', 'user,item\nnan')],
    ['tabs', 'user\titem\n007\tCafé, €\nnan\t17850.0\n'],
    ['semicolons', 'user;item\n007;Café, €\nnan;17850.0\n'],
    ['double colons', 'user::item\n007::Café, €\nnan::17850.0\n'],
    ['a space after each comma', 'user, item\n007, "Café, €"\nnan, 17850.0\n'],
    ['a space after each comma but before a quote', 'user, item\n007,"Café, €"\nnan, 17850.0\na, b\n', {}, 2],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le'), { encoding: 'utf-16' }],
    ['Windows-1252', Buffer.from(clean.replace('€', '\x80'), 'latin1'), { encoding: 'windows-1252' }],
    ['no header', clean.replace('user,item\n', ''), { columns: ['user', 'item'] }],
  ].map(([name, content, options = {}, first]) => ({ name, content, options, first })),
)('reads the same cells with $name', async ({ content, options, first }) => {
  const { columns, cells } = await read(content, options);
  expect(columns).toEqual(['user', 'item']);
  expect(cells.slice(0, first)).toEqual([
    ['007', 'Café, €'],
    ['nan', '17850.0'],
  ]);
});

test('keeps the spaces around a key', async () => {
  expect((await read('user,item\n a, b \n')).cells).toEqual([[' a', ' b ']]);
});

test('cells and line numbers survive any quoting, across the pieces that a large file is read in', async () => {
  const cell = fc.string({
    unit: fc.constantFrom('a', 'é', '😀', ',', '"', '\n', ' ', ';', '\t'),
    maxLength: 8,
  });
  const quote = (text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  for (const newline of ['\n', '\r\n']) {
    const pairs = fc.sample(fc.tuple(cell, cell), { seed: 7, numRuns: 20_000 });
    const cells = pairs.map((pair, index) => [`row${index}`, ...pair]);
    const records = cells.map((row) => row.map(quote).join(',') + newline);
    let next = 2;
    const lines = records.map((record) => {
      const line = next;
      next += record.split('\n').length - 1;
      return line;
    });
    const columns = ['a', 'b', 'c'];
    expect(await read(`a,b,c${newline}${records.join('')}`)).toEqual({ columns, cells, lines });
  }
});

test.each([
  ['other bytes than UTF-8', Buffer.from(clean, 'latin1'), {}, /not utf-8 text.*--encoding/],
  ['UTF-16 with no mark', Buffer.from('user,item\na,b\n', 'utf16le'), {}, /--encoding/],
  ['an unknown encoding', clean, { encoding: 'runes' }, /"runes" is no known encoding/],
  ['a gzip file cut short', gzipSync(clean).subarray(0, 25), {}, /damaged or cut short/],
  ['an empty file', '\n\n', {}, /is empty/],
  ['an endless row', `user,item\na,"${'x'.repeat(2 * limits.rowLength)}`, {}, /Line 2: a row holds at most/],
])('refuses %s', async (_name, content, options, message) => {
  await expect(read(content, options)).rejects.toThrow(message);
});

test('refuses what is no file', async () => {
  const open = (path) => withFiles(path, undefined, async () => {});
  await expect(open(`${save('')}.missing`)).rejects.toThrow('there is no such file');
  await expect(open('.')).rejects.toThrow('is a folder');
});
