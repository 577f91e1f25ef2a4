import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireDataset } from '../../src/features/datasets/requireDataset.js';
import { operator } from '../../src/features/keys/operator.js';
import { saveRecommender } from '../../src/features/recommenders/saveRecommender.js';
import type { TestDatabase } from '../support/createTestDatabase.js';
import { toCsv } from '../support/generatedLogs.js';
import { runCli } from '../support/runCli.js';
import { logs } from './logs.js';

const cpuProbe = new URL('cpuProbe.js', import.meta.url);

/** Imports the training events, tunes from `{user}`, and only then imports the test events and evaluates on all of them. */
export async function measureLog(
  name: keyof typeof logs,
  { db, url }: Pick<TestDatabase, 'db' | 'url'>,
  folder: string,
  baselines: boolean,
) {
  const { repeats, read } = logs[name];
  const [training, test] = read();
  const meander = async (...args: string[]) => {
    const result = await runCli(args, { DATABASE_URL: url, NODE_OPTIONS: `--import=${cpuProbe.href}` });
    if (result.code !== 0) throw new Error(result.stderr);
    return result;
  };
  const load = (dataset: string, rows) => {
    writeFileSync(join(folder, `${dataset}.csv`), toCsv(rows));
    return meander(
      'import',
      join(folder, `${dataset}.csv`),
      '--dataset',
      dataset,
      repeats ? '--repeats' : '--no-repeats',
    );
  };

  await load(name, training);
  const bare = {
    name: 'tuned',
    target: 'item',
    factors: [{ domains: ['user'], weight: 1 }],
    excludeSeen: !repeats,
  };
  await saveRecommender(db, await requireDataset(db, name), bare, { caller: operator });
  const started = performance.now();
  const { stdout: tuning, stderr } = await meander(
    'tune',
    '--dataset',
    name,
    '--recommender',
    'tuned',
    '--apply',
  );
  const seconds = {
    wall: (performance.now() - started) / 1000,
    cpu: Number(/^cpu seconds (.+)$/m.exec(stderr)![1]),
  };

  await load(`${name}-test`, test);
  const { stdout: report } = await meander(
    ...['evaluate', '--dataset', name, '--test-dataset', `${name}-test`, '--all', '--json'],
    ...['--scenario', repeats ? 'repeats' : 'new', '--recommender', 'tuned', '--recommender', 'items'],
    ...(baselines ? [] : ['--no-baselines']),
  );
  return { name, tuning, seconds, ...JSON.parse(report).scenarios[0] };
}
