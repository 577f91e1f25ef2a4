import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatEstimate } from '../../src/cli/formatEstimate.js';
import { openDatabase } from '../../src/platform/database/openDatabase.js';
import { joinCluster } from '../../src/platform/postgres/joinCluster.js';
import { logs } from './logs.js';
import { measureLog } from './measureLog.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-baselines': { type: 'boolean' } },
});
const names = (positionals.length > 0 ? positionals : Object.keys(logs)) as (keyof typeof logs)[];
if (names.some((name) => !(name in logs))) throw new Error(`The logs are ${Object.keys(logs).join(', ')}.`);

const folder = mkdtempSync(join(tmpdir(), 'meander-accuracy-'));
const { url, leave } = await joinCluster(join(folder, 'data'));
const db = await openDatabase({ databaseUrl: url, dataDir: folder });
const columns = [];
try {
  for (const name of names) {
    columns.push(await measureLog(name, { db, url }, folder, !values['no-baselines']));
    console.error(`\n${name}\n${columns.at(-1).tuning}`);
  }
} finally {
  await db.close();
  await leave();
  rmSync(folder, { recursive: true, force: true });
}

const cellOf = ({ name, accuracy }) =>
  !accuracy
    ? ''
    : name === 'tuned'
      ? formatEstimate(accuracy.hitRates[0])
      : accuracy.hitRates[0].value.toFixed(4);
const table = [
  ['HR@10', ...names],
  ['---', ...names.map(() => '---')],
  ['test events', ...columns.map(({ evaluatedEvents }) => evaluatedEvents.toLocaleString('en'))],
  ...columns[0].rows.map(({ name }, index) => [name, ...columns.map(({ rows }) => cellOf(rows[index]))]),
  ['wall seconds to tune', ...columns.map(({ seconds }) => seconds.wall.toFixed(0))],
  ['CPU seconds to tune', ...columns.map(({ seconds }) => seconds.cpu.toFixed(0))],
];
for (const cells of table) console.log(`| ${cells.join(' | ')} |`);
