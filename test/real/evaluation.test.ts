import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { requireDataset } from '../../src/features/datasets/requireDataset.js';
import { operator } from '../../src/features/keys/operator.js';
import { saveRecommender } from '../../src/features/recommenders/saveRecommender.js';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { realData } from '../support/realData.js';
import { runCli } from '../support/runCli.js';

const logs = {
  retail: ['retail.csv.gz'],
  films: ['movietweetings/ratings.dat', '--columns', 'user,item,rating,time', '--rating', 'rating'],
};
let database: TestDatabase;

async function meander(...args: string[]) {
  const { code, stdout, stderr } = await runCli(args, { DATABASE_URL: database.url });
  if (code !== 0) throw new Error(stderr);
  return stdout;
}

beforeAll(async () => {
  database = await createTestDatabase();
  for (const [name, [file, ...options]] of Object.entries(logs)) {
    await meander('import', realData('data', file), '--dataset', name, ...options);
    for (const method of ['POPULAR', 'WALK'] as const) {
      const plain = {
        name: method.toLowerCase(),
        target: 'item',
        factors: [{ domains: ['user'], weight: 1 }],
        method,
      };
      await saveRecommender(database.db, await requireDataset(database.db, name), plain, {
        caller: operator,
      });
    }
  }
}, 180_000);
afterAll(() => database.drop());

// The expected figures come from NumPy versions of the methods.
test.each([
  { log: 'retail', excludeSeen: true, events: 35_992, POPULAR: 0.0139, WALK: 0.0163 },
  { log: 'retail', excludeSeen: false, events: 66_218, POPULAR: 0.0248, WALK: 0.0888 },
  { log: 'films', excludeSeen: true, events: 12_735, POPULAR: 0.0896, WALK: 0.095 },
])(
  'popular and F1 on $log, excluding seen: $excludeSeen',
  async ({ log, excludeSeen, events, ...expected }) => {
    // Through the command, as the walks run several times slower inside the test runner.
    const report = await meander(
      ...['evaluate', '--dataset', log, '--all', '--no-baselines', '--json'],
      ...['--scenario', excludeSeen ? 'new' : 'repeats', '--recommender', 'popular', '--recommender', 'walk'],
    );
    const [{ evaluatedEvents, rows }] = JSON.parse(report).scenarios;
    expect(evaluatedEvents).toBe(events);
    for (const [method, hitRate] of Object.entries(expected)) {
      const { accuracy } = rows.find(({ name }) => name === method.toLowerCase());
      expect(Math.abs(accuracy.hitRates[0].value - hitRate)).toBeLessThan(0.001);
    }
  },
);
