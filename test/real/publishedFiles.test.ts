import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { useImports } from '../features/imports/useImports.js';
import { realData } from '../support/realData.js';
import { runCli } from '../support/runCli.js';

const it = useImports();
const manual = readFileSync(new URL('../../docs/importing.md', import.meta.url), 'utf8');
const meander = (args) => runCli(args, { DATABASE_URL: it.url });

/** Runs the command that the manual shows for a file, and returns its summaries. */
async function importAsDocumented(file) {
  const line = manual
    .replaceAll('\\\n', '')
    .split('\n')
    .find((text) => text.startsWith(`meander import ${file} `));
  const words = line
    .split(/ +/)
    .slice(1)
    .map((word) => word.replaceAll("'", ''));
  const { code, stdout, stderr } = await meander([
    ...words.map((word) => (/\.(gz|dat)$/.test(word) ? realData('data', word) : word)),
    '--json',
  ]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout
    .trim()
    .split('\n')
    .map((summary) => JSON.parse(summary));
}

const entity = (dataset, key) =>
  it.db.prisma.entity.findFirst({ where: { key, domain: { role: 'ITEM', dataset: { name: dataset } } } });

test('the retail invoices, with product names as labels', async () => {
  // The counts are those of retail.csv.gz, which was prepared from the same lines by other means.
  const [summary] = await importAsDocumented('retail-as-published.csv.gz');
  expect(summary).toMatchObject({
    rowCount: 541_909,
    addedCount: 397_924,
    domains: [{ valueCount: 3665 }, { valueCount: 4339 }, { name: 'country' }],
  });
  expect((await entity('retail', '71053')).label).toMatch(/^WHITE .*METAL LANTERN$/);
  const { stdout } = await meander(['recommend', '--dataset', 'retail', '--json', 'user=17850.0']);
  expect(JSON.parse(stdout).results.map(({ source }) => source)).toEqual(Array(10).fill('MODEL'));
});

test('the film ratings, with titles and genres', async () => {
  const [log, catalogue] = await importAsDocumented('movietweetings/ratings.dat');
  expect(log).toMatchObject({
    addedCount: 100_000,
    timeFormat: 'epoch-seconds',
    repeats: { allowed: false },
  });
  expect(catalogue).toMatchObject({ count: 10_506, rejectedCount: 0 });
  expect(await entity('films', '0002844')).toMatchObject({
    label: "Fantômas - À l'ombre de la guillotine (1913)",
    attributes: { genre: ['Crime', 'Drama'] },
  });
});

test('the baby names, among them "nan" and "true"', async () => {
  const [summary] = await importAsDocumented('baby-names.csv.gz');
  expect(summary).toMatchObject({ addedCount: 2_149_477, timeFormat: 'year' });
  const text = gunzipSync(readFileSync(realData('data', 'baby-names.csv.gz'))).toString();
  for (const name of ['nan', 'true']) {
    const births = [...text.matchAll(new RegExp(`,${name},[FM],(\\d+)`, 'g'))].reduce(
      (sum, match) => sum + Number(match[1]),
      0,
    );
    const { id } = await entity('names', name);
    const [{ sum }] = await it.db.sql`SELECT sum(weight) FROM event WHERE entity_ids @> ARRAY[${id}::int]`;
    expect(sum).toBe(births);
  }
}, 300_000);
