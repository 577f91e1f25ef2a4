import { beforeAll, expect, test } from '@jest/globals';
import { moodLog } from '../../support/generatedLogs.js';
import { useJobs } from '../../support/useJobs.js';

const it = useJobs();
const rows = moodLog(30, 50);
const [training, held] = [rows.slice(0, 1200), rows.slice(1200)];
// Some held-out events are of a new user, or of an item that would otherwise be the most popular.
for (const row of held.slice(0, 10)) row.user = 'newcomer';
for (const row of held.slice(10, 70)) row.item = 'novelty';

beforeAll(async () => {
  await Promise.all([it.load('whole', rows), it.load('early', training), it.load('late', held)]);
});

const estimate = '{ value low high }';
const fields = `evaluation {
  split { kind cut trainingEvents testEvents }
  scenarios {
    scenario eligibleEvents evaluatedEvents users coldShare seenShare
    rows { name kind skipped accuracy { hitRates { k value low high } ndcg ${estimate} coverage ${estimate} novelty ${estimate} } }
  }
}`;
const evaluate = async (dataset: string, input: string) =>
  (await it.finish(await it.start(`evaluationStart(dataset: "${dataset}", input: { ${input} })`), fields))
    .evaluation;

test('the figures are those of a server that holds only the training events', async () => {
  await it.mutate('entitiesHide(dataset: "whole", entities: [{ domain: "item", key: "i1" }])');
  const { split, scenarios } = await evaluate('whole', 'sample: 0');
  expect(split).toEqual({ kind: 'TIME', cut: held[0].time, trainingEvents: 1200, testEvents: 300 });
  expect((await evaluate('early', 'sample: 0, testDataset: "late"')).scenarios).toEqual(scenarios);

  const known = held.filter((row) =>
    ['user', 'item'].every((domain) => training.some((each) => each[domain] === row[domain])),
  );
  const fresh = known.filter(
    ({ user, item }) => !training.some((each) => each.user === user && each.item === item),
  );
  for (const [index, events] of [fresh, known].entries()) {
    const ranks = [];
    for (const { user, mood, noise, item } of events) {
      const { recommend } = await it.server.data(
        `query ($query: [SeedInput!]!) {
          recommend(dataset: "early", query: $query, options: { first: 50, excludeSeen: ${index === 0} }) { results { key } }
        }`,
        { query: Object.entries({ user, mood, noise }).map(([domain, key]) => ({ domain, key })) },
      );
      ranks.push(recommend.results.findIndex(({ key }) => key === item) + 1 || Infinity);
    }
    const { rows, ...counts } = scenarios[index];
    expect(counts).toMatchObject({ evaluatedEvents: events.length, coldShare: (300 - known.length) / 300 });
    for (const { k, value } of rows[0].accuracy.hitRates)
      expect(value).toBeCloseTo(ranks.filter((rank) => rank <= k).length / events.length, 10);
    expect(rows.filter(({ accuracy }) => accuracy)).toHaveLength(9);
  }
});

test('context that queries will lack is held back', async () => {
  const hitRate = async (context: string) =>
    (await evaluate('whole', `baselines: false, scenarios: [REPEATS], context: ${context}`)).scenarios[0]
      .rows[0].accuracy.hitRates[0].value;
  expect(await hitRate('["mood"]')).toBeGreaterThan((await hitRate('[]')) + 0.1);
});

test("the command prints the paper's tables for a log without times", async () => {
  await it.load('timeless', rows, '--ignore', 'time');
  const text = await it.meander('evaluate', '--dataset', 'timeless', '--paper', '--sample', '40');
  expect(text).toContain('held out 300 events drawn at random');
  expect(text).toMatch(/^HR@k +POPULAR +USER_CF +PURE_SVD +ITEM_RANK +WALK/m);
  expect(text).toMatch(/^F6 +\{user\} 0.2, \{user, mood\} 0.8$/m);
  expect(text).toContain('F5 was skipped');
  expect(text.match(/^HR@50/gm)).toHaveLength(2);
});

test('users can be ranked for items, and a log of one event is no failure', async () => {
  const [, repeats] = (await evaluate('whole', 'recommenders: ["users"], baselines: false')).scenarios;
  expect(repeats.rows[0].accuracy.hitRates[0].value).toBeGreaterThan(0.5);
  await it.load('single', rows.slice(0, 1));
  const [{ rows: results }] = (await evaluate('single', 'factorSets: true')).scenarios;
  expect(results[0]).toMatchObject({ accuracy: null, skipped: 'No test event is eligible.' });
});

test.each([
  ['recommenders: ["nope"]', 'NOT_FOUND', 'input.recommenders.0'],
  ['recommenders: ["items", "users"]', 'BAD_USER_INPUT', 'input.recommenders.1'],
  ['sample: -1', 'BAD_USER_INPUT', 'input.sample'],
  ['scenarios: []', 'BAD_USER_INPUT', 'input.scenarios'],
  ['context: ["dow"]', 'BAD_USER_INPUT', 'input.context.0'],
  ['testDataset: "whole"', 'BAD_USER_INPUT', 'input.testDataset'],
  ['testDataset: "nope"', 'NOT_FOUND', 'input.testDataset'],
])('%s is refused before a job starts', async (input, code, field) => {
  const { job, userErrors } = await it.mutate(
    `evaluationStart(dataset: "whole", input: { ${input} })`,
    'job { id }',
  );
  expect([job, userErrors[0].code, userErrors[0].field.join('.')]).toEqual([null, code, field]);
});

test('a key that is bound to a dataset cannot test on another', async () => {
  const key = await it.server.createKey({ scopes: ['EDIT'], dataset: 'early' });
  const request =
    'mutation { evaluationStart(dataset: "early", input: { testDataset: "late" }) { job { id } } }';
  expect((await it.server.request(request, {}, key)).errors?.[0].extensions.code).toBe('FORBIDDEN');
});
