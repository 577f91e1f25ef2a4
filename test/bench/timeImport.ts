import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { generateLog } from '../support/generateLog.js';
import { type Bench, figure } from './Bench.js';
import { writeLog } from './writeLog.js';

/** Imports a log as the dataset `paper` of a new database, and then copies the stored rows in again with `psql`. */
export async function timeImport(bench: Bench, work: string, log: ReturnType<typeof generateLog>) {
  const database = await bench.createDatabase();
  const psql = (command: string) =>
    execFileSync('psql', ['-qX', '-v', 'ON_ERROR_STOP=1', database.url, '-c', command]);
  const [path, dump] = [join(bench.folder, 'log.csv'), join(bench.folder, 'event.tsv')];
  await writeLog(path, log);
  const importing = await bench.command(database, ['import', path, '--dataset', 'paper']);
  psql(`\\copy event to '${dump}'`);
  psql('TRUNCATE event');
  psql('CHECKPOINT');
  const started = performance.now();
  psql(`\\copy event from '${dump}'`);
  const share = (performance.now() - started) / 1000 / importing;
  const measured = `${figure(share)} of the rate of \`psql \\copy\` (${figure(log.user.length / importing)} rows/s)`;
  bench.record(work, measured, '0.333', share >= 1 / 3);
  psql('VACUUM ANALYZE event');
  return database;
}
