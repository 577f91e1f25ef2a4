import { expect, test } from '@jest/globals';
import { describeEvaluation } from '../../../src/cli/describeEvaluation.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { caveatFor } from '../../../src/features/evaluations/caveatFor.js';
import { checkEvaluation } from '../../../src/features/evaluations/checkEvaluation.js';
import { contextDomains } from '../../../src/features/evaluations/contextDomains.js';
import { evaluate } from '../../../src/features/evaluations/evaluate.js';
import { Exam } from '../../../src/features/evaluations/Exam.js';
import { Holdout } from '../../../src/features/evaluations/Holdout.js';
import { Pace } from '../../../src/features/evaluations/Pace.js';
import { plainSpec } from '../../../src/features/recommenders/plainSpec.js';
import { isSuperseded } from '../../../src/features/tuning/isSuperseded.js';
import { MeanderError } from '../../../src/platform/errors/MeanderError.js';
import { replicaOfRows } from '../../support/replicaOfRows.js';

const random = seededRandom(1);
// An item has one category, and 95% of the events come from one country.
const replica = replicaOfRows(
  Array.from({ length: 2000 }, (_, time) => {
    const [user, item] = [50, 100].map((count) => Math.floor(count * random()));
    const country = random() < 0.95 ? 'home' : 'abroad';
    return {
      user: `${user}`,
      item: `${item}`,
      category: `${item % 20}`,
      country,
      time: new Date(time).toISOString(),
    };
  }),
);
const shop = () => Holdout.bySplitting(replica, 1);
const { dataset } = replica.configuration;
const spec = plainSpec('item', [{ domains: ['category'], weight: 1 }]);
const configuration = {
  dataset,
  recommenders: [{ ...spec, name: 'items', version: 2, savedAt: new Date() }],
  biases: [],
};

test('tuning is offered no column that follows from the item', async () => {
  const exam = await Exam.open(shop(), 'item', false, null);
  expect(contextDomains(exam).map(({ name }) => name)).toEqual(['country']);
});

test('a query holds such a column only on request, and the output says so', async () => {
  const run = (context) =>
    evaluate(
      shop(),
      checkEvaluation(configuration, { context, baselines: false, scenarios: ['REPEATS'] }, []),
      new Pace({}),
    );
  const [plain, told] = [await run(null), await run(['category'])];
  const hitRate = ({ scenarios }) => scenarios[0].rows[0].accuracy.hitRates[0].value;
  expect([plain.heldBackDomains, told.heldBackDomains]).toEqual([['category'], []]);
  expect(hitRate(plain)).toBeLessThan(0.2);
  expect(hitRate(told)).toBe(1);
  expect(describeEvaluation(plain)).toMatch(/from the target: category\..*items: It was saved after/s);
});

test.each([
  [2, 'TIME', '2020-01-01', true],
  [2, 'RANDOM', null, true],
  [1, 'TIME', '2020-01-01', false],
  [2, 'TIME', '2022-01-01', false],
  [2, 'DATASET', null, false],
])('version %d from 2021, split by %s at %s, has a caveat: %s', (version, kind, cut, expected) => {
  expect(caveatFor({ version, mix: [], savedAt: new Date('2021-01-01') }, { kind, cut }) !== null).toBe(
    expected,
  );
});

test.each([
  ['CONFLICT', 'user', true],
  ['NOT_FOUND', 'user', true],
  ['BAD_USER_INPUT', 'gone', true],
  ['BAD_USER_INPUT', 'user', false],
  ['LIMIT_EXCEEDED', 'user', false],
])('%s on saving a win that reads %s means superseded: %s', async (code, domain, expected) => {
  const tuned = plainSpec('item', [{ domains: [domain], weight: 1 }]);
  expect(await isSuperseded(new MeanderError(code, 'Failed.'), tuned, () => Promise.resolve(dataset))).toBe(
    expected,
  );
});
