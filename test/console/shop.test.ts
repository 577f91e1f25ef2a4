import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { useConsole } from './support/useConsole.js';

const app = useConsole();

const markup = '<img src=x onerror=alert(1)>';
const awkward = `it's "$(echo x)" \`y\` \${z} \\ a/b?c=d&e#f %41`;
const formulas = ['=1+1', '@SUM(A1)', '-2\n+3'];
const users = ['ann', awkward, '__proto__', ...formulas];
const items = ['tea', 'jam', 'pie', 'fig', 'rye', 'oat', markup];

async function change(field: string, variables = '', values = {}) {
  const { done } = await app.server.data(
    `mutation ${variables} { done: ${field} { userErrors { message } } }`,
    values,
  );
  expect(done.userErrors).toEqual([]);
}

async function recommender(name: string) {
  const selection =
    'version settings { damping trend neighbours } rules { pins { key position } } factors { restartWeight } mix { exponents }';
  return (
    await app.server.data(`{ dataset(name: "shop") { recommender(name: "${name}") { ${selection} } } }`)
  ).dataset.recommender;
}

beforeAll(async () => {
  const events = users.flatMap((user, index) =>
    [0, 1, 3].map((step) => ({
      entities: [
        { domain: 'user', key: user },
        { domain: 'item', key: items[(index + step) % items.length] },
      ],
    })),
  );
  const entities = [
    {
      domain: 'item',
      key: markup,
      label: `<b>${markup}</b>`,
      attributes: { note: '<script>alert(2)</script>' },
    },
  ];
  await change(
    'datasetCreate(input: { name: "shop", domains: ["user", "item"], userDomain: "user", itemDomain: "item" })',
  );
  await change('eventsRecord(dataset: "shop", events: $events)', '($events: [EventInput!]!)', { events });
  await change('entitiesUpsert(dataset: "shop", entities: $entities)', '($entities: [EntityInput!]!)', {
    entities,
  });
});

describe("users' text", () => {
  test('stays text on pages, in the address and in copied code', async () => {
    const visit = await app.visit();
    const { page } = visit;
    await visit.open('playground');
    await visit.pick('User', awkward.slice(0, 6), 'echo');
    await page.reload();
    const expected = await app.ranked(
      `recommendInContext(dataset: "shop", user: ${JSON.stringify(awkward)})`,
    );
    await visit.seesRanking('Results', expected);

    await visit.button('Copy as code').click();
    const curl = await page.getByRole('group', { name: 'Command' }).textContent();
    await visit.tab('TypeScript');
    const script = await page.getByRole('group', { name: 'Code' }).textContent();
    expect(`${curl}${script}`).not.toContain(app.server.adminKey);
    const run = async (command: string, args: string[]) =>
      (
        await promisify(execFile)(command, args, {
          env: { PATH: process.env.PATH, MEANDER_KEY: app.server.adminKey },
        })
      ).stdout;
    const { results } = JSON.parse(await run('sh', ['-c', curl!])).data.ranking;
    expect(results.map(({ key, entity }) => entity.label ?? key)).toEqual(expected);
    const printing = `console.log = (value) => process.stdout.write(JSON.stringify(value));\n${script}`;
    const printed = JSON.parse(await run(process.execPath, ['--input-type=module', '--eval', printing]));
    expect(printed.map(({ key }) => key)).toEqual(results.map(({ key }) => key));

    await page.keyboard.press('Escape');
    await visit.button(`Why <b>${markup}</b>`).click();
    await page.getByRole('link', { name: 'See its details and history' }).click();
    await page.getByRole('dialog').getByText('<script>alert(2)</script>').waitFor();
    expect(await page.locator('img[src=x], main script').count()).toBe(0);
  });

  test('is no formula in a downloaded audience', async () => {
    const visit = await app.visit();
    await visit.open('playground', { kind: 'audience', item: 'tea', seen: 'show' });
    await visit.button('Download CSV').click();
    const [file] = await Promise.all([visit.page.waitForEvent('download'), visit.button('Download').click()]);
    const { data } = Papa.parse<{ key: string }>(readFileSync(await file.path(), 'utf8'), {
      header: true,
      skipEmptyLines: true,
    });
    expect(data.map(({ key }) => key).sort()).toEqual(
      ['ann', awkward, '__proto__', ...formulas.map((text) => `'${text}`)].sort(),
    );
  });
});

test('a second editor overwrites nothing, and no setting that is out of sight is dropped', async () => {
  await change(`recommenderSave(dataset: "shop", input: {
    name: "home", target: "item", factors: [{ domains: ["user"], weight: 1, restartWeight: 3 }], neighbours: 9,
    mix: [{ kind: WALK, exponents: [1, 2, 1] }] })`);
  const visit = await app.visit(await app.server.createKey({ scopes: ['EDIT'] }));
  const { page } = visit;
  await visit.open('recommenders', { name: 'home' });
  await visit.tab('Settings');
  await page.getByRole('slider', { name: 'Reach' }).press('ArrowLeft');
  await visit.audit();
  await visit.tab('Rules');
  await visit.button('Add pin').click();
  await visit.pick('Pin', 'rye');
  await page.reload();
  await page
    .getByRole('list', { name: 'Draft' })
    .getByRole('listitem')
    .first()
    .filter({ hasText: 'ryePinned' })
    .waitFor();

  await change('recommenderUpdate(dataset: "shop", recommender: "home", input: { trend: 2 })');
  await visit.button('Publish').click();
  await visit.sees('published version 2 while you were editing');
  await visit.sees('Trend: from off to 2');
  await visit.audit();
  expect(await recommender('home')).toMatchObject({ version: 2, settings: { damping: 0.85 } });

  await visit.button('Combine with mine').click();
  await visit.button('Publish').click();
  await visit.sees('Version 3 of “home” is live');
  expect(await recommender('home')).toEqual({
    version: 3,
    settings: { damping: 0.84, trend: 2, neighbours: 9 },
    rules: { pins: [{ key: 'rye', position: 1 }] },
    factors: [{ restartWeight: 3 }],
    mix: [{ exponents: [1, 2, 1] }],
  });

  await visit.tab('History');
  await visit.sees('Reach: from 0.85 to 0.84');
  await visit.button('Roll back').last().click();
  await visit.button('Roll back', page.getByRole('dialog')).click();
  await visit.sees('Version 1 is live again');
  expect(await recommender('home')).toMatchObject({ version: 4, settings: { damping: 0.85, trend: 0 } });
});

test("two people's edits of one bias both last", async () => {
  const save = (rest: string) =>
    change(
      `biasSave(dataset: "shop", input: { name: "sale", entities: [{ domain: "item", key: "rye" }], ${rest} })`,
    );
  const saved = async () =>
    (await app.server.data('{ dataset(name: "shop") { biases { share maxResults } } }')).dataset.biases;
  await save('share: 0.2');
  const visit = await app.visit();
  await visit.open('biases', { name: 'sale' });
  await visit.page.getByRole('slider', { name: 'Share of results' }).press('ArrowRight');
  await save('share: 0.2, maxResults: 2');
  await visit.button('Save bias').click();
  await visit.sees('They changed its most results');
  expect(await saved()).toEqual([{ share: 0.2, maxResults: 2 }]);
  await visit.button('Combine with mine').click();
  await visit.button('Save bias').click();
  await visit.sees('Saved “sale”');
  expect(await saved()).toEqual([{ share: 0.25, maxResults: 2 }]);
  await visit.page.getByRole('link', { name: 'sale' }).click();
  await visit.confirm('Delete');
  await visit.sees('No biases yet');
});

test('pages offer only what the key allows', async () => {
  const as = async (scope: string) => app.visit(await app.server.createKey({ scopes: [scope] }));
  const entity = { domain: 'item', key: 'tea' };

  const reader = await as('READ');
  await reader.open('keys');
  await reader.sees('Your key cannot open this page');
  const menu = (visit = reader) => visit.page.getByRole('navigation').getByRole('link').allTextContents();
  expect(await menu()).toEqual(expect.arrayContaining(['Overview', 'Playground', 'Recommenders']));
  expect(await menu()).not.toContain('Import');
  expect(await menu()).not.toContain('Keys');
  await reader.open('recommenders', { name: 'items' });
  await reader.sees('% of events');
  expect(await reader.button('Publish').count()).toBe(0);
  await reader.open('data', entity);
  await reader.sees('Its events, newest first');
  expect(await reader.button('Hide from results').count()).toBe(0);

  const editor = await as('EDIT');
  await editor.open('data', entity);
  await editor.button('Hide from results').click();
  await editor.button('Show in results').waitFor();
  expect(await editor.button('Erase').count()).toBe(0);

  const storefront = await as('RECOMMEND');
  await storefront.open('playground');
  await storefront.sees('Your key cannot open this page');
  expect(await menu(storefront)).toEqual(['API explorer']);
});

test('erasing asks first, and a lost connection keeps the form', async () => {
  const visit = await app.visit();
  const { page } = visit;
  const fig = async () =>
    (await app.server.data('{ entity(dataset: "shop", domain: "item", key: "fig") { key } }')).entity;
  await visit.open('data', { domain: 'item', key: 'fig' });
  await visit.button('Erase').click();
  await visit.button('Go back').click();
  expect(await fig()).not.toBeNull();
  await visit.confirm('Erase', page.getByRole('dialog', { name: 'item fig', exact: true }));
  await visit.sees('Erased.');
  expect(await fig()).toBeNull();

  await visit.tab('Event types');
  await visit.button('New event type').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('purchase');
  await page.context().setOffline(true);
  await visit.button('Save').click();
  await visit.sees('Meander did not answer');
  await page.context().setOffline(false);
  await visit.button('Save').click();
  await page.getByRole('row', { name: /purchase/ }).waitFor();
  visit.expectRefusal(/ERR_INTERNET_DISCONNECTED/);
});

test('a key made here signs in, and revoking it ends its session', async () => {
  const admin = await app.visit();
  await admin.open('keys');
  await admin.button('New key').click();
  await admin.page.getByRole('textbox', { name: 'Name' }).fill('Marketing');
  await admin.page.getByRole('checkbox', { name: 'Edit' }).check();
  await admin.audit();
  await admin.button('Make key').click();
  const secret = (await admin.page.getByRole('group', { name: 'Secret' }).textContent())!;
  await admin.button('Done').click();

  const marketer = await app.visit(null);
  await marketer.open('biases');
  expect(await marketer.page.getByLabel('API key').getAttribute('type')).toBe('password');
  await marketer.signIn(secret);
  await marketer.sees('No biases yet');
  expect(
    await marketer.page.evaluate('JSON.stringify([localStorage, sessionStorage, document.cookie])'),
  ).not.toContain(secret);

  await admin.confirm('Revoke', admin.page.getByRole('row', { name: /Marketing/ }));
  await admin.sees('Revoked “Marketing”');
  await marketer.menu('Data');
  await marketer.sees('You were signed out');
  await marketer.signIn(secret);
  await marketer.page.getByRole('alert').filter({ hasNotText: 'signed out' }).waitFor();
  marketer.expectRefusal(/401/);

  await admin.page.getByRole('banner').getByRole('button').last().click();
  await admin.page.getByRole('menuitem', { name: 'Sign out' }).click();
  await admin.page.getByLabel('API key').waitFor();
  expect(await admin.page.context().cookies()).toEqual([]);
});
