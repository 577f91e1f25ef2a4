import { beforeEach, expect, test } from '@jest/globals';
import { expectScores } from '../../support/oracle/expectScores.js';
import { expectAlike } from '../../support/ranking/expectAlike.js';
import { forEachKind } from '../../support/ranking/kinds.js';
import { post } from '../../support/post.js';
import { factor, fillSample, pair, users } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';
import { waitUntil } from '../../support/waitUntil.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const query = [user('u0')];
const jazz = { domain: 'item.Genre', key: 'jazz' };
const namesOf = ({ biases }) => biases.map(({ name }) => name);
const entered = (biased, plain) => keysOf(biased).filter((key) => !keysOf(plain).includes(key));

test.each([
  ['targets', [{ entities: [item('i20'), { ...item('i21'), weight: 3 }], strength: 0.3 }]],
  ['a curator, whose items are not seen', [{ entities: [user('u9')], strength: 0.5 }]],
  ['an attribute that no factor reads', [{ entities: [jazz], strength: 0.2 }]],
  ['a context that no factor reads', [{ entities: [{ domain: 'temperature', key: '30' }], strength: 0.2 }]],
  [
    'a mix',
    [{ entities: [{ ...jazz, weight: 2 }, user('u9'), item('fresh'), item('absent')], strength: 0.4 }],
  ],
  ['nothing known', [{ entities: [item('absent')], strength: 0.9 }]],
  ['full strength', [{ entities: [item('i20')], strength: 1 }]],
  [
    'strengths past 1',
    [
      { entities: [jazz], strength: 0.9 },
      { entities: [item('i20')], strength: 0.6 },
    ],
  ],
])('a bias mixes into the restart: %s', async (_, biases) => {
  await site.describe('item', { fresh: { Genre: ['jazz'] } });
  await site.check({ query, biases });
  await site.check({ query: [], biases });
  await site.check({ query, biases }, 'users');
  await site.save('items', {
    target: 'item',
    factors: [factor('user'), factor('item.Genre')],
    popularityDiscount: 0.5,
  });
  await site.check({ query, biases });
});

test('a bias lifts its target in every kind of query', () =>
  forEachKind(async (kind) => {
    const plain = keysOf(await kind.ask(site, whole));
    const inlineBiases = [
      { name: 'lift', entities: [{ domain: kind.target, key: plain.at(-1) }], strength: 0.8 },
    ];
    expect(keysOf(await kind.ask(site, { inlineBiases }))[0]).toBe(plain.at(-1));
  }));

test('named, attached and inline biases are the same, and each applies once', async () => {
  const bias = { entities: [jazz], strength: 0.3 };
  const inline = await site.check({ query, biases: [bias] });
  await site.saveBias({ name: 'jazz', ...bias });
  expect(namesOf(await site.recommend(query))).toEqual([]);
  expectAlike(await site.recommend(query, { ...whole, biases: ['jazz', 'jazz'] }), inline);
  await site.update({ biases: ['jazz'] });
  expectAlike(await site.recommend(query, whole), inline);
  const both = await site.recommend(query, { ...whole, biases: ['jazz'] });
  expect(both).toMatchObject({ biases: [{ name: 'jazz', strength: 0.3 }], recommenderVersion: 3 });

  const other = { entities: [item('i20')], strength: 0.1 };
  const replaced = await site.recommend(query, { ...whole, inlineBiases: [{ name: 'jazz', ...other }] });
  expectScores(replaced, site.oracle(), { query, biases: [other] });
  await site.saveBias({ name: 'jazz', ...other });
  expectAlike(await site.recommend(query, whole), replaced);
});

test('a bias follows changes to what it spreads over', async () => {
  const biases = [{ entities: [jazz], strength: 0.5 }];
  await site.check({ query, biases });
  await site.describe('item', { i20: { Genre: ['jazz'] } });
  await site.check({ query, biases });
  await site.record([{ keys: { item: 'i20' }, weight: 40 }]);
  await site.check({ query, biases });
});

test('neither a bias nor a pin brings back an attribute value that no item has any longer', async () => {
  const rules = { pins: [{ key: 'zydeco', position: 1 }] };
  await site.save('items', { target: 'item.Genre', factors: [factor('user')], excludeSeen: false, rules });
  await site.describe('item', { i0: { Genre: ['zydeco'] } });
  expect(keysOf(await site.recommend(query))).toContain('zydeco');
  await site.describe('item', { i0: { Genre: ['jazz'] } });
  await site.check({ query, biases: [{ entities: [{ ...jazz, key: 'zydeco' }], strength: 0.5 }] });
});

test('biasScore is the part of the score that the bias gave', async () => {
  const biases = [{ entities: [item('i20')], strength: 0.25 }];
  const { results } = await site.check({ query, biases }, 'items', { fields: 'biasScore' });
  const alone = site.oracle().results({ query: [], biases });
  for (const { key, biasScore } of results) expect(biasScore).toBeCloseTo(0.25 * alone.get(key)!, 8);
});

test('a share changes that part of the top 10 on average', async () => {
  const entities = ['n0', 'n1', 'n2', 'n3', 'n4', 'n5'].map(item);
  await site.record(entities.map(({ key }, index) => pair(users[index], key, { weight: 0.01 })));
  for (const share of [0.1, 0.4]) {
    let changed = 0;
    for (const key of users) {
      const biased = await site.recommend([user(key)], { inlineBiases: [{ name: 'new', entities, share }] });
      const count = entered(biased, await site.recommend([user(key)])).length;
      expect(biased.biases[0].results).toBe(count);
      changed += count;
    }
    expect(Math.abs(changed / users.length - 10 * share)).toBeLessThan(0.5);
  }
});

test('maxResults caps what a bias brings into a page, which stays full', () =>
  forEachKind(async (kind) => {
    const plain = await kind.ask(site, { first: 4 });
    const last = keysOf(await kind.ask(site, whole)).slice(-4);
    const bias = { name: 'last', entities: last.map((key) => ({ domain: kind.target, key })), strength: 0.9 };
    expect(entered(await kind.ask(site, { first: 4, inlineBiases: [bias] }), plain)).toHaveLength(4);
    const capped = await kind.ask(site, { first: 4, inlineBiases: [{ ...bias, maxResults: 1 }] });
    expect([capped.results.length, entered(capped, plain).length, capped.biases[0].results]).toEqual([
      4, 1, 1,
    ]);
  }));

test("a bias applies from its start to just before its end, at the query's time", async () => {
  const dates = { startsAt: '2024-12-01T00:00:00Z', endsAt: '2024-12-25T00:00:00Z' };
  await site.saveBias({ name: 'advent', entities: [jazz], strength: 0.5, ...dates });
  await site.update({ biases: ['advent'] });
  const appliesAt = async (at) => (await site.ask('recommend', { query, at })).biases.length > 0;
  const times = [
    '2024-11-30T23:59:59.999Z',
    dates.startsAt,
    '2024-12-24T23:59:59.999Z',
    dates.endsAt,
    undefined,
  ];
  expect(await Promise.all(times.map(appliesAt))).toEqual([false, true, true, false, false]);
});

test('a condition needs one of its keys in each of its domains, given or implied', async () => {
  await site.derive('warmth', { source: 'temperature', ranges: [{ name: 'hot', from: 25 }] });
  const when = [
    { domain: 'warmth', key: 'hot' },
    { domain: 'dow', key: 'sat' },
    { domain: 'dow', key: 'sun' },
  ];
  await site.saveBias({ name: 'beach', entities: [jazz], strength: 0.5, when });
  const applied = async (key, day) => {
    const args = {
      user: 'u0',
      context: key && [{ domain: 'temperature', key }],
      at: `2024-06-0${day}T12:00:00Z`,
    };
    return namesOf(await site.ask('recommendInContext', { ...args, options: { biases: ['beach'] } }));
  };
  const answers = await Promise.all([
    applied('31', 1),
    applied('25', 2),
    applied('31', 3),
    applied('24', 1),
    applied(null, 1),
  ]);
  expect(answers).toEqual([['beach'], ['beach'], [], [], []]);
});

test('servedCount adds up the results of saved biases, but not of inline ones, previews or the console', async () => {
  const bias = {
    name: 'last',
    entities: keysOf(await site.recommend(query, whole))
      .slice(-2)
      .map(item),
    strength: 0.9,
  };
  await site.saveBias(bias);
  await site.recommend(query, { first: 2, inlineBiases: [bias] });
  const draft = { name: 'draft', target: 'item', factors: [factor('user')], biases: ['last'] };
  await site.ask('recommendPreview', { draft, query, options: { first: 2 } });
  const { url, adminKey } = site.log.server;
  const session = await fetch(`${url}/session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key: adminKey }),
  });
  const cookie = session.headers.get('set-cookie')!.split(';')[0];
  const tried = `{ recommendInContext(dataset: "${site.log.shop.name}", user: "${query[0].key}",
    options: { first: 1, biases: ["last"] }) { biases { results } } }`;
  const answer = await post(site.log.server, { query: tried }, { cookie, authorization: '' });
  expect(answer.data.recommendInContext.biases).toEqual([{ results: 1 }]);
  await Promise.all([1, 2, 3].map(() => site.recommend(query, { first: 2, biases: ['last'] })));
  const servedCount = async () => (await site.log.shop.read()).biases[0].servedCount;
  await waitUntil(async () => (await servedCount()) >= 6);
  expect(await servedCount()).toBe(6);
});
