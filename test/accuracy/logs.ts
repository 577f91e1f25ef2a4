import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { seededRandom } from '../../src/engine/random/seededRandom.js';
import { denseLog, type Row } from '../support/generatedLogs.js';
import { realData } from '../support/realData.js';

const readCsv = (name: string) =>
  Papa.parse<Row>(gunzipSync(readFileSync(realData('data', name))).toString(), {
    header: true,
    skipEmptyLines: true,
  }).data;

function readFilms(): Row[] {
  const lines = readFileSync(realData('data/movietweetings/ratings.dat'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [user, item, , seconds] = line.split('::');
    return { user, item, time: new Date(1000 * Number(seconds)).toISOString() };
  });
}

/** Written apart from the product's own split. */
function byTime(rows: Row[]): Row[][] {
  const cut = rows.map(({ time }) => time).sort()[Math.floor(0.8 * rows.length)];
  return [rows.filter(({ time }) => time < cut), rows.filter(({ time }) => time >= cut)];
}

function atRandom(rows: Row[]): Row[][] {
  const random = seededRandom(3);
  const isTest = rows.map(() => random() < 0.2);
  return [false, true].map((wanted) => rows.filter((_, index) => isTest[index] === wanted));
}

/** Each gives its training rows and its test rows. */
export const logs = {
  'retail-new': { repeats: false, read: () => byTime(readCsv('retail.csv.gz')) },
  'retail-repeats': { repeats: true, read: () => byTime(readCsv('retail.csv.gz')) },
  movietweetings: { repeats: false, read: () => byTime(readFilms()) },
  checkins: { repeats: true, read: () => ['checkins-train.csv.gz', 'checkins-test.csv.gz'].map(readCsv) },
  generated: { repeats: false, read: () => atRandom(denseLog(3000, 1500, 80)) },
};
