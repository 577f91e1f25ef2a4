import { beforeEach, expect, test } from '@jest/globals';
import { expectScores } from '../../support/oracle/expectScores.js';
import { Oracle } from '../../support/oracle/Oracle.js';
import { expectAlike } from '../../support/ranking/expectAlike.js';
import { factor, fillSample, numbered, pair, users } from '../../support/ranking/sample.js';
import { type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const query = [user('u0')];

async function expectRefusals(cases) {
  const refusals = await Promise.all(cases.map(([operation, args]) => site.refusal(operation, args)));
  expect(refusals.map((refusal) => `${refusal?.code} ${refusal?.field}`)).toEqual(
    cases.map((each) => each[2]),
  );
}

test('a mistake names its field and the valid choices', async () => {
  await expectRefusals([
    ['recommend', { query: [user('a\0b')] }, 'BAD_USER_INPUT query.0.key'],
    ['recommend', { query: numbered('u', 1001).map(user) }, 'LIMIT_EXCEEDED query'],
    ['recommend', { query, options: { first: -1 } }, 'BAD_USER_INPUT options.first'],
    ['recommend', { query, options: { first: 1001 } }, 'LIMIT_EXCEEDED options.first'],
    ['recommend', { query, options: { where: [{ attribute: 'price' }] } }, 'BAD_USER_INPUT options.where.0'],
    ['recommend', { query, options: { biases: ['absent'] } }, 'NOT_FOUND options.biases'],
    ['recommendForGroup', { users, weights: [1] }, 'BAD_USER_INPUT weights'],
    ['recommendForGroup', { users: numbered('u', 101), strategy: 'BORDA' }, 'LIMIT_EXCEEDED strategy'],
  ]);
  expect(
    await site.refusal('recommendInContext', { context: [{ domain: 'wether', key: 'sunny' }] }),
  ).toMatchObject({
    field: 'context.0.domain',
    message: expect.stringContaining('temperature'),
  });
  expect(await site.refusal('recommend', { query, recommender: 'item' })).toMatchObject({
    code: 'NOT_FOUND',
    message: expect.stringMatching(/items.*users/),
  });
});

test("a mistake in a shorthand names the shorthand's own argument", () =>
  expectRefusals([
    ['recommendInContext', { user: '' }, 'BAD_USER_INPUT user'],
    ['recommendFromItems', { items: ['i0', ''] }, 'BAD_USER_INPUT items.1'],
    ['recommendForGroup', { users: ['u0', 'u1'], weights: [1, 0] }, 'BAD_USER_INPUT weights.1'],
  ]));

test('null is as good as left out, and domains ignore letter case', async () => {
  const plain = await site.recommend(query);
  const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));
  const options = nulls('after excludeSeen exclude candidates where biases inlineBiases');
  expectAlike(await site.recommend([{ domain: 'USER', key: 'u0' }], options), plain);
  expectAlike(
    await site.ask('recommendForGroup', { users: ['u0'], ...nulls('weights context at options') }),
    plain,
  );
});

test('a preview answers as the draft would, and saves nothing', async () => {
  const before = await site.log.shop.read();
  const spec = { target: 'item', factors: [factor('user'), factor('item.Genre', 2)], damping: 0.4 };
  const preview = await site.ask('recommendPreview', {
    draft: { name: 'items', ...spec },
    query,
    options: whole,
  });
  expectScores(preview, new Oracle(site.world, spec), { query });
  expect([preview.recommenderVersion, await site.log.shop.read()]).toEqual([null, before]);
  await site.check({ query });
  const draft = { name: 'bad', target: 'item', factors: [factor('item')] };
  expect((await site.refusal('recommendPreview', { draft, query }))!.field).toMatch(
    /^draft\.factors\.0\.domains/,
  );
});

test('a rollback serves at once, as a new version', async () => {
  await site.update({ damping: 0.3 });
  expect((await site.recommend(query)).recommenderVersion).toBe(3);
  await site.log.shop.change('recommenderRollback', { recommender: 'items', version: 2 });
  expect((await site.check({ query })).recommenderVersion).toBe(4);
});

test("a graph's status counts its nodes and edges, and writes need no new build", async () => {
  const status = async (build = false) => {
    const text = `query ($name: String!, $build: Boolean!) { dataset(name: $name) { recommender(name: "items") {
      graph(build: $build) { state nodes edges memoryBytes buildMilliseconds builtAt }
    } } }`;
    return (await site.log.server.data(text, { name: site.log.shop.name, build })).dataset.recommender.graph;
  };
  expect(await status()).toMatchObject({ state: 'UNBUILT', nodes: null });
  const { builtAt, memoryBytes, buildMilliseconds, ...counts } = await status(true);
  expect(counts).toEqual({ state: 'READY', nodes: 40, edges: 80 });
  expect(Math.min(memoryBytes, buildMilliseconds)).toBeGreaterThan(0);

  await site.record([pair('ann', 'novel', { id: 'a' }), pair('ann', 'i0'), pair('u0', 'i0')]);
  expect(await status()).toMatchObject({ nodes: 42, edges: 82, builtAt });
  await site.delete(['a']);
  await site.update({ damping: 0.5 });
  expect(await status()).toMatchObject({ nodes: 41, edges: 81, builtAt });
});
