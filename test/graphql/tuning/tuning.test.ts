import { expect, test } from '@jest/globals';
import { denseLog, moodLog } from '../../support/generatedLogs.js';
import { useJobs } from '../../support/useJobs.js';

const it = useJobs();
const learned = 'factors { domains weight restartWeight } mix { kind domains exponents }';
const fields = `tuning {
  outcome baseVersion savedVersion sampledShare rejectedFactors tuned { ${learned} }
  comparison { users hitRateGain { value low } steps { kind factor gain { low } } }
}`;
const call = (dataset: string, args = '') =>
  `tuningStart(dataset: "${dataset}", recommender: "items", seconds: 5, ${args})`;
const tune = async (dataset: string, args = '') =>
  (await it.finish(await it.start(call(dataset, args)), fields)).tuning;
const serving = async (dataset: string) => {
  const query = `{ dataset(name: "${dataset}") { recommenders { name version biases settings { excludeSeen } rules { pins { key } } ${learned} } } }`;
  return (await it.server.data(query)).dataset.recommenders.find(({ name }) => name === 'items');
};

async function loadBare(dataset: string, rows, settings = 'excludeSeen: false') {
  await it.load(dataset, rows);
  await it.mutate(
    `biasSave(dataset: "${dataset}", input: { name: "lean", strength: 0.001, entities: [{ domain: "item", key: "i2" }] })`,
  );
  const input = `{ name: "items", target: "item", factors: [{ domains: ["user"], weight: 1 }], ${settings} }`;
  expect((await it.mutate(`recommenderSave(dataset: "${dataset}", input: ${input})`)).userErrors).toEqual([]);
}

test('finds the context that matters, and saves the win with the rules and biases kept', async () => {
  await loadBare(
    'moods',
    moodLog(60, 100),
    'excludeSeen: false, biases: ["lean"], rules: { pins: [{ key: "i1", position: 10 }] }',
  );
  const { outcome, baseVersion, savedVersion, tuned, comparison, rejectedFactors } = await tune(
    'moods',
    'apply: true',
  );
  expect([outcome, savedVersion, comparison.users]).toEqual(['APPLIED', baseVersion + 1, 20]);
  expect(comparison.hitRateGain.low).toBeGreaterThan(0.15);
  expect(comparison.steps.find(({ factor }) => factor?.join() === 'user,mood').gain.low).toBeGreaterThan(0.1);
  expect(rejectedFactors).toContainEqual(['user', 'noise']);
  expect(await serving('moods')).toMatchObject({
    ...tuned,
    biases: ['lean'],
    settings: { excludeSeen: false },
    rules: { pins: [{ key: 'i1' }] },
  });

  const id = await it.start(call('moods', 'apply: true'));
  expect((await it.finish(id, fields)).tuning).toMatchObject({ outcome: 'NO_WIN', savedVersion: null });
  expect((await it.mutate(`tuningApply(dataset: "moods", job: ${id})`)).userErrors[0].code).toBe(
    'BAD_USER_INPUT',
  );
  expect((await serving('moods')).version).toBe(savedVersion);
}, 120_000);

test('a win is saved only on request, once, and never over an edit', async () => {
  await loadBare('edited', moodLog(30, 100));
  const id = await it.start(call('edited', 'mix: false'));
  const { outcome, baseVersion, tuned } = (await it.finish(id, fields)).tuning;
  expect([outcome, tuned.mix, (await serving('edited')).version]).toEqual(['WON', [], baseVersion]);
  const apply = () => it.mutate(`tuningApply(dataset: "edited", job: ${id})`, 'recommender { version }');
  expect((await apply()).recommender.version).toBe(baseVersion + 1);
  expect((await apply()).userErrors[0].code).toBe('CONFLICT');

  await it.mutate(`recommenderRollback(dataset: "edited", recommender: "items", version: ${baseVersion})`);
  const running = await it.start(call('edited', 'apply: true'));
  await it.until(running, ({ message }) => /Trying|Learning/.test(message));
  await it.mutate('recommenderUpdate(dataset: "edited", recommender: "items", input: { damping: 0.8 })');
  expect((await it.finish(running, fields)).tuning.outcome).toBe('SUPERSEDED');
  expect(await serving('edited')).toMatchObject({ version: baseVersion + 3, mix: [] });
}, 120_000);

test('a dense log without times is sampled to the budget, and takes in EASE', async () => {
  await loadBare('dense', denseLog(900, 300, 35), '');
  const { outcome, sampledShare, tuned } = JSON.parse(
    await it.meander('tune', '--dataset', 'dense', '--seconds', '5', '--json'),
  );
  expect([outcome, tuned.settings.excludeSeen]).toEqual(['WON', true]);
  expect(sampledShare).toBeLessThan(0.9);
  expect(tuned.mix.map(({ kind }) => kind)).toContain('EASE');
}, 120_000);

test('a tiny log is no failure, and a mistake starts no job', async () => {
  await it.load('tiny', moodLog(1, 1));
  expect(await tune('tiny', 'apply: true')).toMatchObject({ outcome: 'TOO_LITTLE_DATA', tuned: null });
  const { userErrors } = await it.mutate('tuningStart(dataset: "tiny", recommender: "nope")');
  expect(userErrors).toMatchObject([{ code: 'NOT_FOUND', field: ['recommender'] }]);
});

test('erasing a user who shares a name with the recommender leaves the tuning and its report', async () => {
  await it.load('namesake', moodLog(1, 1));
  const id = await it.start(call('namesake'));
  await it.finish(id, fields);
  const next = await it.start(call('namesake'));
  const erased = await it.mutate(
    'entityDelete(dataset: "namesake", entity: { domain: "user", key: "items" })',
  );
  expect(erased.userErrors).toEqual([]);
  for (const each of [id, next])
    expect((await it.finish(each, 'tuning { recommender heldBackDomains }')).tuning).toEqual({
      recommender: 'items',
      heldBackDomains: [],
    });
});
