import { afterAll, expect, test } from '@jest/globals';
import { moodLog, toCsv } from '../support/generatedLogs.js';
import { jobClient } from '../support/jobClient.js';
import { scratchFiles } from '../support/scratchFiles.js';
import { spawnCli } from '../support/spawnCli.js';
import { useConsole } from './support/useConsole.js';

let worker: ReturnType<typeof spawnCli> | undefined;
afterAll(async () => {
  worker?.child.kill();
  await worker?.exited;
});
// No job runs until the test starts a worker, so that the first can be stopped without a race.
const app = useConsole({ args: ['--jobs', '0'] });
const save = scratchFiles();

const percent = (part: number) => `${(100 * part).toFixed(1)}%`;
const learned = 'factors { domains weight restartWeight } mix { kind exponents }';
const serving = async () =>
  (await app.server.data(`{ dataset(name: "moods") { recommender(name: "items") { ${learned} } } }`)).dataset
    .recommender;

async function update(input: string) {
  const call = `recommenderUpdate(dataset: "moods", recommender: "items", input: { ${input} })`;
  const { done } = await app.server.data(`mutation { done: ${call} { userErrors { message } } }`);
  expect(done.userErrors).toEqual([]);
}

test('evaluate, tune and apply, but never a loss or over an edit', async () => {
  await app.server.cli(['import', save(toCsv(moodLog(26, 100))), '--dataset', 'moods']);
  await update('factors: [{ domains: ["user"], weight: 1 }], excludeSeen: false');
  const visit = await app.visit();
  const { page } = visit;
  const row = (table: string, name: string) =>
    page.getByRole('group', { name: table, exact: true }).getByRole('row', { name }).first().innerText();
  async function finished(fields: string) {
    await page.getByRole('heading', { name: 'How it was measured' }).waitFor({ timeout: 120_000 });
    const id = /run=(\d+)/.exec(page.url())![1];
    return { id, ...(await jobClient(app.server).job(id, fields)) };
  }
  async function tune({ mix }) {
    await visit.menu('Evaluate and tune');
    await visit.choose('Effort', 'Quick (about 10 seconds)');
    await page.getByLabel('Choose the columns that requests hold').last().check();
    await page.getByRole('checkbox', { name: 'mood', exact: true }).last().check();
    await page.getByLabel('Also learn a mix').setChecked(mix);
    await visit.button('Start tuning').click();
    return finished(
      `tuning { rejectedFactors tuned { ${learned} } comparison { after { hitRates { value } } } }`,
    );
  }

  await visit.open('evaluation', { dataset: 'moods' });
  await visit.button('Start tuning').click();
  await visit.confirm('Stop');
  await visit.sees('It did not finish');
  worker = spawnCli(['worker'], { DATABASE_URL: app.server.databaseUrl });

  await visit.menu('Evaluate and tune');
  await visit.sees('Cancelled');
  await visit.audit();
  await visit.button('Start evaluation').click();
  const { evaluation } = await finished(
    'evaluation { scenarios { rows { name caveat accuracy { hitRates { value low high } } } } }',
  );
  await visit.sees('Read the figures of items with care');
  await visit.sees(evaluation.scenarios[1].rows[0].caveat);
  // It opens on repeats, which this recommender allows.
  for (const [name, words] of [
    ['items', 'Your recommender'],
    ['POPULAR', 'Most popular'],
  ]) {
    const { hitRates } = evaluation.scenarios[1].rows.find((each) => each.name === name).accuracy;
    expect((await row('Hit rate', words)).match(/[\d.]+%/g)).toEqual(
      hitRates.flatMap(({ value, low, high }) => [value, low, high].map(percent)),
    );
  }
  await visit.audit();

  const { id, tuning } = await tune({ mix: true });
  await visit.sees('The tuned version won');
  expect(await page.getByRole('group', { name: 'Top 10 hits after' }).innerText()).toContain(
    percent(tuning.comparison.after.hitRates[0].value),
  );
  expect(await row('Changes', 'user + mood')).toContain('Helped');
  expect(JSON.stringify(tuning)).not.toContain('noise');
  await page.setViewportSize({ width: 400, height: 800 });
  await visit.audit();
  await page.setViewportSize({ width: 1280, height: 900 });
  expect(await serving()).not.toEqual(tuning.tuned);
  await visit.button('Apply').click();
  await visit.sees('The tuned version is live');
  expect(await serving()).toEqual(tuning.tuned);

  await page.getByRole('link', { name: 'Open recommender' }).click();
  await page.getByRole('tab', { name: 'Settings Learned mix' }).waitFor();
  await visit.open('playground', { dataset: 'moods' });
  await visit.pick('User', 'u17');
  await visit.sees('A learned mix set these scores');

  await tune({ mix: false });
  await visit.sees('The tuned version did not win');
  expect(await visit.button('Apply').count()).toBe(0);

  await visit.open('recommenders', { dataset: 'moods', name: 'items' });
  await visit.tab('Settings');
  await visit.button('Remove from the draft').click();
  await visit.button('Publish').click();
  await visit.sees('Version 4 of “items” is live');
  expect(await serving()).toEqual({ ...tuning.tuned, mix: [] });
  await visit.menu('Evaluate and tune');
  await page.getByRole('row', { name: /Won$/ }).getByRole('link').click();
  await visit.sees('It won, but the recommender has changed since');
  expect(page.url()).toContain(`run=${id}`);
  expect(await visit.button('Apply').count()).toBe(0);
}, 240_000);
