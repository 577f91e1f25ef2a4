import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createTestDatabase, type TestDatabase } from '../support/createTestDatabase.js';
import { realData } from '../support/realData.js';
import { runCli } from '../support/runCli.js';
import { loadInPlace } from '../../src/features/evaluations/loadInPlace.js';
import { answerTrials } from '../../src/features/evaluations/answerTrials.js';
import { casesOf } from '../../src/features/evaluations/casesOf.js';
import { Exam } from '../../src/features/evaluations/Exam.js';
import { Holdout } from '../../src/features/evaluations/Holdout.js';
import { Pace } from '../../src/features/evaluations/Pace.js';
import { plainSpec } from '../../src/features/recommenders/plainSpec.js';
import { hitsOf } from '../../src/engine/evaluation/measureAccuracy.js';
import { createLogger } from '../../src/platform/createLogger.js';

const logs = {
  retail: ['retail.csv.gz'],
  films: ['movietweetings/ratings.dat', '--columns', 'user,item,rating,time', '--rating', 'rating'],
};
let database: TestDatabase;

beforeAll(async () => {
  database = await createTestDatabase();
  for (const [name, [file, ...options]] of Object.entries(logs)) {
    const args = ['import', realData('data', file), '--dataset', name, ...options];
    const { code, stderr } = await runCli(args, { DATABASE_URL: database.url });
    if (code !== 0) throw new Error(stderr);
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
    const holdout = Holdout.bySplitting(await loadInPlace(database.db, log, createLogger()), 1);
    const exam = await Exam.open(holdout, 'item', excludeSeen, null);
    expect(exam.trials).toHaveLength(events);
    for (const method of ['POPULAR', 'WALK'] as const) {
      const spec = plainSpec('item', [{ domains: ['user'], weight: 1 }], { method });
      const users = await answerTrials(exam, spec, casesOf(exam, exam.trials, []), new Pace({}));
      const hitRate = users.reduce((sum, user) => sum + hitsOf(user, 10), 0) / events;
      expect(Math.abs(hitRate - expected[method])).toBeLessThan(0.001);
    }
  },
);
