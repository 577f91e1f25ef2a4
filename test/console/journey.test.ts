import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { useConsole } from './support/useConsole.js';

const app = useConsole();

/** Forty customers, each with eight of thirty products around a taste of their own. */
function orders() {
  const rows = Array.from({ length: 320 }, (_, row) => {
    const [customer, turn] = [Math.floor(row / 8), row % 8];
    const product = (customer * 3 + turn * (1 + (customer % 2))) % 30;
    return `c${customer},p${product},2024-03-${10 + ((row * 7) % 19)}T12:00:00Z,${row % 3 ? 'web' : 'store'},n${row}`;
  });
  return ['Shopper,Thing,time,Channel,Note', ...rows, 'c1,p1,someday,web,late'].join('\n');
}

const upload = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test('from an empty server to a biased ranking, without code', async () => {
  const visit = await app.visit(null);
  const { page } = visit;
  // The weekday becomes a factor, and a query without a time would take today's.
  const at = '2024-03-30T12:00:00.000Z';
  const forShopper = (first = 10) =>
    app.ranked(
      `recommendInContext(dataset: "orders", user: "c7", at: "${at}", options: { first: ${first} })`,
    );
  await page.goto(app.server.url);
  await visit.audit();
  await visit.signIn(app.server.adminKey);
  await page.getByRole('link', { name: 'Import a file' }).click();

  await page.locator('input[type=file]').setInputFiles(upload('orders.csv', orders()));
  await visit.sees('someday');
  expect(await visit.button('Start import').isDisabled()).toBe(true);
  await visit.choose('Use Shopper as', 'User');
  await visit.choose('Use Thing as', 'Item');
  await visit.choose('Use Note as', 'Leave out');
  await page.getByLabel('Skip bad rows').check();
  await visit.sees('Checked all 321 rows: 1 will be skipped');
  await visit.audit();
  await visit.button('Start import').click();
  await visit.sees('Events added');
  const [rejects] = await Promise.all([page.waitForEvent('download'), page.locator('a[download]').click()]);
  expect(Papa.parse(readFileSync(await rejects.path(), 'utf8').trim()).data.slice(1)).toEqual([
    expect.arrayContaining(['someday', 'late']),
  ]);
  const { dataset } = await app.server.data(
    '{ dataset(name: "orders") { eventCount userDomain itemDomain domains { name } } }',
  );
  expect(dataset).toMatchObject({ eventCount: 320, userDomain: 'shopper', itemDomain: 'thing' });
  expect(dataset.domains).not.toContainEqual({ name: 'note' });

  await page.getByRole('link', { name: 'Try recommendations' }).click();
  await visit.pick('User', 'c7');
  const starting = await forShopper();
  await visit.seesRanking('Results', starting);
  const playground = `${page.url()}&${new URLSearchParams({ at })}`;

  await visit.menu('Recommenders');
  await page.getByRole('link', { name: 'items' }).click();
  await visit.button('Presets').click();
  await page.getByRole('menuitem', { name: 'F1' }).click();
  await visit.button('Add factor').click();
  await visit.choose('Factor 2: domains', 'day of week');
  await page.keyboard.press('Escape');
  await page.getByRole('slider', { name: 'Factor 2: share' }).press('End');
  await visit.sees('7 nodes, in 100% of events');
  await page.getByRole('list', { name: 'Draft' }).waitFor();
  await visit.audit();
  expect(await forShopper()).toEqual(starting);
  await visit.button('Publish').click();
  await visit.sees(/Version \d of “items” is live/);
  const saved = await app.server.data(
    '{ dataset(name: "orders") { recommender(name: "items") { factors { domains weight } } } }',
  );
  expect(saved.dataset.recommender.factors).toEqual([
    { domains: ['shopper'], weight: 1 },
    { domains: ['dow'], weight: 99 },
  ]);
  const tuned = await forShopper();
  expect(tuned).not.toEqual(starting);

  const everything = await forShopper(30);
  const laggard = everything.at(-1)!;
  expect(tuned).not.toContain(laggard);
  await visit.menu('Biases');
  await page.getByRole('link', { name: 'New bias' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('clearance');
  await visit.pick('thing', laggard);
  await page.getByRole('slider', { name: 'Share of results' }).press('ArrowRight');
  await page.getByRole('list', { name: 'With the bias' }).waitFor();
  await visit.audit();
  await visit.button('Save bias').click();
  await page.getByRole('row', { name: /clearance Live .* items 25%/ }).waitFor();

  await page.goto(playground);
  const biased = await forShopper();
  expect(biased).toContain(laggard);
  await visit.seesRanking('Results', biased);
}, 120_000);

test('a changed header is shown, and nothing is imported until it is accepted', async () => {
  const visit = await app.visit();
  await visit.open('import', { dataset: 'orders', kind: 'events' });
  const changed = 'Shopper,Thing,time,Shop,Note\nc1,p1,2024-04-01T12:00:00Z,web,n\n';
  await visit.page.locator('input[type=file]').setInputFiles(upload('april.csv', changed));
  await visit.sees('Checked all 1 row');
  await visit.sees('it has the new columns "Shop"; it lacks "Channel"');
  expect(await visit.button('Start import').isDisabled()).toBe(true);
  await visit.page.getByLabel('Accept the changed header').check();
  expect(await visit.button('Start import').isDisabled()).toBe(false);
});

test('a dropped catalogue names the items, and an import can be undone', async () => {
  const visit = await app.visit();
  const { page } = visit;
  await visit.open('import', { dataset: 'orders', kind: 'catalogue' });
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File(['sku,name,colour\\np1,Teapot,red\\n'], 'products.csv'));
    transfer;
  }`);
  await page.locator('[data-drop-zone]').dispatchEvent('drop', { dataTransfer });
  await visit.button('Start import').click();
  await visit.sees('Entries added or changed');
  const { entity } = await app.server.data(
    '{ entity(dataset: "orders", domain: "thing", key: "p1") { label attributes } }',
  );
  expect(entity).toEqual({ label: 'Teapot', attributes: { colour: 'red' } });

  await visit.button('Import another file').click();
  await visit.confirm('Undo');
  await visit.sees(/^Done$/);
  await visit.menu('Jobs');
  await page.getByRole('row', { name: /Import events orders\.csv Done/ }).waitFor();
  await visit.audit();
  await visit.menu('Overview');
  await visit.sees('“orders” has no events yet');
});
