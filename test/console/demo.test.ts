import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { useConsole } from './support/useConsole.js';

const app = useConsole({ demo: true });
const at = '2025-03-01T18:00:00.000Z';

test('the printed link signs in, and the first page loads under 300 kB of gzipped script', async () => {
  const visit = await app.visit(null);
  const scripts: Promise<Buffer>[] = [];
  visit.page.on('response', (response) => /\.js$/.test(response.url()) && scripts.push(response.body()));
  const response = await visit.page.goto(/http\S+#token=\S+/.exec(app.server.output.stdout)![0]);
  await visit.sees(/The busiest/);

  expect(response!.headers()['content-security-policy']).toContain("script-src 'self';");
  expect(visit.page.url()).not.toContain('token');
  expect(await visit.page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Strict' }]);
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(300_000);
});

test.each([
  ['light', 1280],
  ['dark', 400],
] as const)(
  'every page is accessible and fits, in %s at %d px',
  async (colorScheme, width) => {
    const visit = await app.visit(undefined, { colorScheme, viewport: { width, height: 900 } });
    const places: [string, string, Record<string, string>?][] = [
      ['overview', 'The busiest'],
      ['playground', 'Why'],
      ['data', 'Its events, newest first', { domain: 'user', key: 'amber-otter' }],
      ['recommenders', 'Ranks item'],
      ['biases', 'New in this list', { name: 'jazz' }],
      ['recommenders', '% of events', { name: 'users' }],
      ['import', 'None yet'],
      ['keys', 'Give each person'],
      ['audit', 'Created bias “jazz”'],
    ];
    for (const [path, text, params] of places) {
      await visit.open(path, params);
      await visit.sees(text);
      await visit.audit();
    }
  },
  120_000,
);

describe('the playground', () => {
  test('answers context, group and friends queries as the API does, and restores them from its address', async () => {
    const visit = await app.visit();
    const { page } = visit;
    await visit.open('playground', { kind: 'person', user: 'amber-otter', at });
    const plain = await app.ranked(`recommendInContext(dataset: "demo", user: "amber-otter", at: "${at}")`);
    await visit.seesRanking('Results', plain);

    await visit.choose('Add context', 'place');
    await visit.pick('place', 'gy', 'gym');
    const context = `at: "${at}", context: [{ domain: "place", key: "gym" }]`;
    const atGym = await app.ranked(`recommendInContext(dataset: "demo", user: "amber-otter", ${context})`);
    expect(atGym).not.toEqual(plain);
    await visit.seesRanking('Results', atGym);
    await visit.button(`Why ${atGym[0]}`).click();
    await page.getByRole('group', { name: 'Strongest paths' }).getByText(atGym[0]).first().waitFor();

    await visit.tab('For a group');
    await visit.choose('How to decide', 'Leave nobody unhappy');
    const users = new URLSearchParams(page.url().split('?')[1]).getAll('user');
    expect(users).toHaveLength(2);
    const together = await app.ranked(
      `recommendForGroup(dataset: "demo", users: ${JSON.stringify(users)}, strategy: LEAST_MISERY, ${context})`,
    );
    await visit.seesRanking('Results', together);
    await page.reload();
    await visit.seesRanking('Results', together);

    await visit.tab('Friends');
    expect(await visit.field('Recommender').count()).toBe(1);
    await visit.seesRanking(
      'Results',
      await app.ranked('recommendFriends(dataset: "demo", user: "amber-otter")'),
    );
  });

  test('compares two recommenders, and hands its request to the bundled GraphiQL', async () => {
    await app.server.data(`mutation { recommenderSave(dataset: "demo", input: {
      name: "plain", target: "item", factors: [{ domains: ["user"], weight: 1 }], excludeSeen: false }) { userErrors { code } } }`);
    const [usual, plain] = await Promise.all(
      ['items', 'plain'].map((name) =>
        app.ranked(
          `recommendInContext(dataset: "demo", recommender: "${name}", user: "amber-otter", at: "${at}")`,
        ),
      ),
    );
    const visit = await app.visit();
    await visit.open('playground', { kind: 'person', user: 'amber-otter', at });
    await visit.choose('Compare with', 'plain');
    await visit.seesRanking('items', usual);
    await visit.seesRanking('plain', plain);
    const moves = plain
      .map((name, place) => usual.includes(name) && usual.indexOf(name) - place)
      .filter(Boolean) as number[];
    const arrows = await visit.page
      .getByRole('list', { name: 'plain' })
      .getByRole('img', { name: /Up|Down/ })
      .all();
    expect(await Promise.all(arrows.map((arrow) => arrow.getAttribute('aria-label')))).toEqual(
      moves.map((move) => (move > 0 ? `Up ${move}` : `Down ${-move}`)),
    );

    await visit.button('Copy as code').click();
    await visit.tab('GraphQL');
    await visit.page.getByRole('link', { name: 'Open in the API explorer' }).click();
    await visit.sees('amber-otter');
    await visit.page.locator('.monaco-editor').getByText('recommendInContext').waitFor();
    await visit.page
      .getByRole('button', { name: /^(Run|Execute)/ })
      .first()
      .click();
    await visit.page.locator('.result-window').getByText('"results"').waitFor();
  });
});

test('ranges are defined over a histogram, and a mistake keeps the form as it was', async () => {
  const visit = await app.visit();
  const { page } = visit;
  await visit.open('data', { tab: 'derived' });
  await visit.button('New ranges').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Warmth');
  await visit.choose(page.getByRole('dialog').getByRole('combobox', { name: 'Made from' }), 'user.age');
  await visit.button('Start with low, medium and high').click();
  await visit.button('Save').click();
  await visit.sees('The name “Warmth” is taken');
  await visit.audit();
  await page.getByRole('textbox', { name: 'Name' }).fill('generation');
  await visit.button('Save').click();
  await page
    .getByRole('row', { name: /generation user\.age low \(under \d+\), medium \(\d+ to \d+\), high/ })
    .waitFor();
});
