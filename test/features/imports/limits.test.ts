import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { parquetWriteBuffer } from 'hyparquet-writer';
import writeXlsxFile from 'write-excel-file/node';
import { limits } from '../../../src/platform/limits.js';
import { useImports } from './useImports.js';

const it = useImports();
const long = 'x'.repeat(limits.rowLength + 1);
const workbook = (rows) => writeXlsxFile(rows).toBuffer();
const parquet = (data, options = {}) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: ['user', 'item'].map((name) => ({ name, data, type: 'STRING' })),
      ...options,
    }),
  );

/** Changes the unpacked size that a zip's directory gives for each part. */
function claiming(size, zip) {
  for (let at = 0; (at = zip.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;) zip.writeUInt32LE(size, at + 24);
  return zip;
}

const rowLimit = /Line 2: a row holds at most 1,048,576/;
const files = {
  'a long row of CSV': [() => `user,item\nu,${long}\nv,b\n`, rowLimit],
  'a long row of JSON Lines': [() => `{"user":"u"}\n{"item":"${long}"}\n`, rowLimit],
  'a long record of a JSON array': [() => `[{"user":"u"},\n{"item":"${long}"}]`, rowLimit],
  'a long row of Excel': [
    () =>
      workbook([
        ['user', 'item'],
        ['u', long],
      ]),
    rowLimit,
  ],
  'a long row of Parquet': [() => parquet(['u', long]), rowLimit],
  'a long cell': [() => `user,item\nu,${'x'.repeat(501)}\n`, /column "item".*at most 500/],
  'too many columns': [() => `${'a,'.repeat(1001)}\n`, /at most 1,000 columns/],
  'a gzip bomb': [
    () => gzipSync(`user,item\n${`${' '.repeat(2 ** 16)}\n`.repeat(1000)}`),
    /at most 200 times its size/,
  ],
  'a workbook that unpacks too far': [
    async () => claiming(2 ** 30, await workbook([['a']])),
    /at most 400 MB/,
  ],
  'a workbook that unpacks farther than it claims': [
    async () => claiming(10, await workbook([['a']])),
    /damaged/,
  ],
  'a sheet with a far cell': [
    () => workbook([[...Array(16_000).fill(null), 'x'], ...Array(2000).fill([]), ['y']]),
    /spans at most 25,000,000 cells/,
  ],
  'a Parquet row group of too many values': [
    () => {
      const nulls = Array(30_000).fill(null);
      const columnData = Array.from({ length: 900 }, (_, index) => ({
        name: `c${index}`,
        data: nulls,
        type: 'INT32',
      }));
      return Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 30_000, statistics: false }));
    },
    /row group unpacks to at most/,
  ],
  'a workbook cut short': [async () => (await workbook([['a']])).subarray(0, 500), /damaged or cut short/],
  'a Parquet file cut short': [() => parquet(['u']).subarray(0, 60), /damaged or cut short/],
  'a JSON array cut short': [() => '[{"user":"u","item":"a"},\n{"user":', /Line 2: the JSON is cut short/],
  'an old workbook': [() => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as .xlsx/],
};

test.each(Object.keys(files))('%s is refused, and leaves nothing', async (name) => {
  const [make, message] = files[name];
  const before = await it.footprint();
  await expect(it.load(await make())).rejects.toThrow(message);
  expect(await it.footprint()).toEqual(before);
});
