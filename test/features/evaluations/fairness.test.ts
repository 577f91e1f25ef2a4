import { expect, test } from '@jest/globals';
import { describeEvaluation } from '../../../src/cli/describeEvaluation.js';
import { Compute } from '../../../src/compute/Compute.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { caveatFor } from '../../../src/features/evaluations/caveatFor.js';
import { checkEvaluation } from '../../../src/features/evaluations/checkEvaluation.js';
import { contextDomains } from '../../../src/features/evaluations/contextDomains.js';
import { evaluate } from '../../../src/features/evaluations/evaluate.js';
import { Exam } from '../../../src/features/evaluations/Exam.js';
import { Holdout } from '../../../src/features/evaluations/Holdout.js';
import { Pace } from '../../../src/features/evaluations/Pace.js';
import { Replica } from '../../../src/features/live/Replica.js';
import { plainSpec } from '../../../src/features/recommenders/plainSpec.js';
import { isSuperseded } from '../../../src/features/tuning/isSuperseded.js';
import { createLogger } from '../../../src/platform/createLogger.js';
import { MeanderError } from '../../../src/platform/errors/MeanderError.js';

const dataset = {
  id: 1,
  name: 'shop',
  timeZone: 'UTC',
  erasureSalt: 's',
  userDomain: 'user',
  itemDomain: 'item',
  loggedDomains: ['user', 'item', 'category', 'country'].map((name, index) => ({
    id: index + 1,
    name,
    attributes: [],
  })),
  derivedDomains: [],
  eventTypes: [],
};
const spec = plainSpec('item', [{ domains: ['category'], weight: 1 }]);
const configuration = {
  dataset,
  recommenders: [{ ...spec, name: 'items', version: 2, savedAt: new Date() }],
  biases: [],
};

/** An item has one category, and 95% of the events come from one country. */
function shop() {
  const random = seededRandom(1);
  const entities = new Map();
  const added = Array.from({ length: 2000 }, (_, time) => {
    const [user, item] = [50, 100].map((count) => Math.floor(count * random()));
    const ids = [user, item, item % 20, Number(random() < 0.95)].map((key, column) => {
      const id = 1000 * (column + 1) + key;
      entities.set(id, { id, domainId: column + 1, key: String(key) });
      return id;
    });
    return [ids, time, 1, null, null];
  });
  const replica = new Replica(configuration, 0, new Compute(0), createLogger());
  replica.apply([{ added }], [...entities.values()]);
  return Holdout.bySplitting(replica, 1);
}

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
