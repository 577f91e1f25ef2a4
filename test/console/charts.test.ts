import { expect, test } from '@jest/globals';
import { askCharts } from '../graphql/charts/askCharts.js';
import { demoTime } from '../support/demoTime.js';
import { useConsole } from './support/useConsole.js';

const app = useConsole({ demo: true });
const monthsAgo = (months) => new Date(Date.UTC(demoTime.getUTCFullYear(), demoTime.getUTCMonth() - months));
const labelOf = (months) => monthsAgo(months).toISOString().slice(0, 7);
const namesOf = (results) => results.map(({ entity }) => entity.label);

test('the charts follow their sliders and the switch as the API does, and survive a reload', async () => {
  const visit = await app.visit();
  const { page } = visit;
  const { ask } = askCharts(app.server, 'demo');
  async function seesCharts({ durability, ...input }) {
    const durable = namesOf(await ask('durableTopK', { ...input, durability }, 'entity { label }'));
    const { aggregates } = await ask(
      'charts',
      input,
      `aggregates(first: ${input.k}) { results { entity { label } } }`,
    );
    await visit.seesRanking('Stayed on top', durable);
    for (const [index, title] of ['Borda count', 'Median rank', 'Markov chain'].entries())
      await visit.seesRanking(title, namesOf(aggregates[index].results));
    return durable;
  }

  await visit.open('charts', { first: labelOf(9), last: labelOf(2) });
  const start = { period: 'MONTH', from: monthsAgo(9), to: monthsAgo(1), k: 10, durability: 0.5 };
  const [steadiest] = await seesCharts(start);
  const [{ periods }] = await ask('durableTopK', start, 'periods');
  await page.getByRole('list', { name: 'Stayed on top' }).getByText(steadiest).click();
  await visit.sees(`${steadiest}: in ${periods} of 8 charts`);
  expect(await page.locator('[data-prominence="2"] title').textContent()).toBe(steadiest);

  await page.getByRole('slider', { name: 'First period' }).press('ArrowRight');
  await page.getByRole('slider', { name: 'Places in a chart' }).press('ArrowLeft');
  await page.getByRole('slider', { name: 'Durability' }).press('Home');
  const slid = { ...start, from: monthsAgo(8), k: 9, durability: 0.01 };
  const everyone = await seesCharts(slid);

  await page.getByRole('switch', { name: 'People like this user' }).click();
  // The switch starts on the busiest user.
  await page.waitForURL(/user=/);
  const user = page.url().includes('amber-otter') ? 'jade-lynx' : 'amber-otter';
  await visit.pick('User', user);
  await visit.sees('50 similar users');
  const personal = { ...slid, personal: { user } };
  expect(await seesCharts(personal)).not.toEqual(everyone);
  await page.reload();
  await seesCharts(personal);
}, 120_000);

test.each([
  ['light', 1280],
  ['dark', 400],
] as const)(
  'the page is accessible and fits, in %s at %d px',
  async (colorScheme, width) => {
    const visit = await app.visit(undefined, { colorScheme, viewport: { width, height: 900 } });
    await visit.open('charts', { user: 'amber-otter' });
    await visit.sees('Kendall');
    await visit.audit();
    await visit.open('charts', { 'with.place': 'nowhere' });
    await visit.sees('Nothing to chart');
  },
  60_000,
);

test('a durable chart is saved as a bias and as a fallback', async () => {
  const visit = await app.visit();
  await visit.open('biases', { new: 'bias' });
  await visit.page.getByLabel('Name').fill('classics');
  await visit.page.getByRole('switch', { name: 'Favour what stays in the charts' }).click();
  await visit.field('In the top').fill('5');
  await visit.button('Save bias').click();
  await visit.sees('top 5 for 50% of the last 12 weeks');

  await visit.open('recommenders', { name: 'items' });
  await visit.tab('Rules');
  await visit.button('Add chart').click();
  await visit.button('Publish').click();
  await visit.sees('is live');
  const { dataset } = await app.server.data(`{ dataset(name: "demo") {
    biases { chart { k } } recommender(name: "items") { rules { fallbackCharts { period periods k durability } } }
  } }`);
  expect(dataset.biases).toContainEqual({ chart: { k: 5 } });
  expect(dataset.recommender.rules.fallbackCharts).toEqual([
    { period: 'WEEK', periods: 12, k: 10, durability: 0.5 },
  ]);
}, 60_000);
