import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { DateTime } from 'luxon';
import writeXlsxFile from 'write-excel-file/node';
import { storedEvents } from '../../support/storedEvents.js';
import { useImports } from './useImports.js';

const it = useImports();
const zone = 'Europe/Berlin';
const options = { user: 'customer id', weight: 'amount', timeZone: zone };
const header = ['Customer ID', 'item', 'time', 'amount'];
const log = [
  ['0002844', 'Café, "bio"\nlarge', '2021-02-01T07:01:00', 1234.5],
  ['17850.0', 'nan', '2021-07-29T23:30:15', 2],
  ['12345678901234567890', 'true', '2021-03-04T00:00:00', 0.25],
].map(([user, item, time, amount]) => ({
  user,
  item,
  amount,
  time: DateTime.fromISO(time, { zone, locale: 'en' }),
}));

const local = (time) => time.toFormat('yyyy-MM-dd HH:mm:ss');
const wallClock = (time) => time.setZone('utc', { keepLocalTime: true }).toJSDate();
function delimited({ delimiter = ',', names = header, ofTime = local, ofAmount = String } = {}) {
  const quoted = (cell) =>
    cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const rows = log.map(({ user, item, time, amount }) => [user, item, ofTime(time), ofAmount(amount)]);
  return [names, ...rows].map((cells) => `${cells.map(quoted).join(delimiter)}\n`).join('');
}
const clean = delimited();
const timed = (ofTime) => delimited({ ofTime });
const formatted = (format) => timed((time) => time.toFormat(format));
const records = log.map(({ user, item, time, amount }) => ({
  'Customer ID': user,
  item,
  time: time.toISO(),
  amount,
}));
const jsonLines = records.map((record) => `${JSON.stringify(record)}\n`).join('');

const sheet = (above = []) => [
  ...above,
  header,
  ...log.map(({ user, item, time, amount }) => [
    user,
    item,
    { value: wallClock(time), type: Date, format: 'dd/mm/yyyy hh:mm' },
    amount,
  ]),
];
const workbook = (...sheets) => writeXlsxFile(sheets).toBuffer();
function parquet(isAdjustedToUTC) {
  const text = { type: 'BYTE_ARRAY', converted_type: 'UTF8' };
  const instants = log.map(({ time }) => BigInt(+(isAdjustedToUTC ? time : wallClock(time))) * 1000n);
  const columns = [
    [text, log.map(({ user }) => user)],
    [text, log.map(({ item }) => item)],
    [{ type: 'INT64', logical_type: { type: 'TIMESTAMP', unit: 'MICROS', isAdjustedToUTC } }, instants],
    [{ type: 'DOUBLE' }, log.map(({ amount }) => amount)],
  ];
  const schema = columns.map(([type], index) => ({
    name: header[index],
    repetition_type: 'REQUIRED',
    ...type,
  }));
  const columnData = columns.map(([, data], index) => ({ name: header[index], data }));
  return Buffer.from(
    parquetWriteBuffer({
      columnData,
      schema: [{ name: 'root', num_children: 4 }, ...schema],
      rowGroupSize: 2,
    }),
  );
}

let expected;
beforeAll(async () => {
  await it.load(clean, { ...options, dataset: 'clean' });
  expected = await storedEvents(it.db, 'clean');
});

test('the clean file', () => {
  expect(expected).toEqual([
    'customer id=0002844 item=Café, "bio"\nlarge 2021-02-01T06:01:00.000Z weight=1234.5',
    'customer id=12345678901234567890 item=true 2021-03-03T23:00:00.000Z weight=0.25',
    'customer id=17850.0 item=nan 2021-07-29T21:30:15.000Z weight=2',
  ]);
});

const forms = {
  ...Object.fromEntries(
    ['\t', ';', '|', '::'].map((delimiter) => [`delimiter ${delimiter}`, () => delimited({ delimiter })]),
  ),
  'a byte-order mark and CRLF': () => `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
  gzip: () => gzipSync(clean),
  'another case and spacing in the header': () =>
    delimited({ names: [' CUSTOMER\u00A0 ID', 'Item ', 'TIME', 'Amount'] }),
  'a title': () => `Sales report\n${clean}`,
  'titles as a spreadsheet saves them': () =>
    `Sales;;;\nExported:;2021-08-01;;\n;;;\n${delimited({ delimiter: ';' })}`,
  'a title with commas': () => `Sales, Europe, 2021\n${delimited({ delimiter: '\t' })}`,
  "Excel's sep= line": () => `sep=;\n${delimited({ delimiter: ';' })}`,
  'empty rows': () => `\n${clean.replace('\n', '\n,,,\n\n')}\n\n`,
  'decimal commas': () =>
    delimited({ delimiter: ';', ofAmount: (amount) => String(amount).replace('.', ',') }),
  ...Object.fromEntries(
    ['en', 'de', 'fr', 'de-CH'].map((locale) => [
      `numbers in ${locale}`,
      () => delimited({ ofAmount: (amount) => amount.toLocaleString(locale) }),
    ]),
  ),
  'times with an offset': () => timed((time) => time.setZone('Asia/Seoul').toISO()),
  'epoch seconds': () => formatted('X'),
  'epoch milliseconds': () => formatted('x'),
  'day-first dates': () => formatted('dd-MM-yyyy HH:mm:ss'),
  'month-first dates': () => formatted('M/d/yy h:mm:ss a'),
  'month names': () => formatted('MMMM d, yyyy HH:mm:ss'),
  'short month names': () => formatted('dd-MMM-yy HH:mm:ss'),
  'Excel dates': () => timed((time) => String(+wallClock(time) / 86_400_000 + 25_569)),
  'JSON Lines': () => jsonLines,
  'JSON numbers as keys': () => jsonLines.replace(/"(17850.0|12345678901234567890|true)"/g, '$1'),
  'a JSON array': () => JSON.stringify(records, null, 2),
  'a JSON array in an object': () => JSON.stringify({ events: records, count: 3 }),
  'JSON objects as jq prints them': () => records.map((record) => JSON.stringify(record, null, 2)).join('\n'),
  Excel: () => workbook({ sheet: 'Log', data: sheet([['Sales'], []]) }, { sheet: 'Notes', data: [['x']] }),
  'gzipped Excel': async () => gzipSync(await workbook({ sheet: 'Log', data: sheet() })),
  'Parquet with instants': () => parquet(true),
  'Parquet with local times': () => parquet(false),
};

test.each(Object.keys(forms))('%s gives the same events', async (name) => {
  await it.load(await forms[name](), options);
  expect(await it.events()).toEqual(expected);
});

test.each([
  ['utf-16le', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['windows-1252', Buffer.from(clean, 'latin1')],
])('%s needs its name, and then gives the same events', async (encoding, content) => {
  await expect(it.load(content, options)).rejects.toThrow('--encoding');
  await it.load(content, { ...options, encoding });
  expect(await it.events()).toEqual(expected);
});

test('a named sheet gives the same events', async () => {
  const content = await workbook({ sheet: 'Notes', data: [['x']] }, { sheet: 'Log', data: sheet() });
  await expect(it.load(content, { ...options, sheet: 'Sales' })).rejects.toThrow('Choose from: Notes, Log');
  await expect(it.load(content, options)).rejects.toThrow('--sheet names another: Log');
  await it.load(content, { ...options, sheet: 'log' });
  expect(await it.events()).toEqual(expected);
});

test("a spreadsheet's error is no empty cell", async () => {
  const parts = unzipSync(await workbook({ sheet: 'Log', data: sheet() }));
  const name = 'xl/worksheets/sheet1.xml';
  const xml = Buffer.from(parts[name])
    .toString()
    .replace(/<c r="D2".*?<\/c>/, '<c r="D2" t="e"><v>#DIV/0!</v></c>');
  const content = zipSync({ ...parts, [name]: new Uint8Array(Buffer.from(xml)) });
  await expect(it.load(content, options)).rejects.toThrow('Line 2, column "amount", value "#ERROR!"');
});

test("Parquet's long integers and short floats are read as they were written", async () => {
  const columnData = [
    { name: 'user', type: 'INT64', data: [2n ** 62n + 1n] },
    { name: 'stars', type: 'FLOAT', data: [4.1] },
  ];
  await it.load(Buffer.from(parquetWriteBuffer({ columnData })), { rating: 'stars', where: ['stars>=4.1'] });
  expect(await it.events()).toEqual(['user=4611686018427387905 rating=4.1']);
});

test('overlapping files of any format and order of columns give the same events', async () => {
  const reversed = records.slice(1).map((record) => Object.fromEntries(Object.entries(record).reverse()));
  await it.loadAll([clean.slice(0, clean.lastIndexOf('1234567890123')), JSON.stringify(reversed)], options);
  expect(await it.events()).toEqual(expected);
});

test('records of a large JSON array survive the pieces that it is read in', async () => {
  const keys = Array.from({ length: 4000 }, (_, index) => `${'}]\\"{,'.repeat(index % 7)}${index}`);
  await it.load(JSON.stringify(keys.map((key) => ({ user: { id: 1 }, item: key }))), { user: 'user.id' });
  expect(await it.events()).toEqual(keys.map((key) => `item=${key} user.id=1`).sort());
});

test.each([
  ['user,item,n\nu,a,"1,234"\n', 1234, 1.234],
  ['user;item;n\nu;a;1.234\n', 1.234, 1234],
])('%j is ambiguous', async (content, withPoint, withComma) => {
  await expect(it.load(content, { weight: 'n' })).rejects.toThrow(/Line 2, column "n".*--decimal/);
  await it.load(content, { weight: 'n', decimal: 'point' });
  await it.load(content, { weight: 'n', decimal: 'comma', dataset: `${it.name}b` });
  expect(await it.events()).toEqual([`item=a user=u weight=${withPoint}`]);
  expect(await storedEvents(it.db, `${it.name}b`)).toEqual([`item=a user=u weight=${withComma}`]);
});
