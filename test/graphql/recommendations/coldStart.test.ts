import { beforeEach, expect, test } from '@jest/globals';
import { addTo, sum } from '../../support/oracle/PaperGraph.js';
import { expectAlike } from '../../support/ranking/expectAlike.js';
import { factor, fillSample, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const temperature = (key) => ({ domain: 'temperature', key });

/** Each item's share of these events' weight, best first. */
function popularity(events) {
  const weights = new Map();
  for (const { keys, weight } of events) addTo(weights, keys.item, weight);
  return [...weights]
    .map(([key, weight]) => ({ key, score: weight / sum(weights.values()), source: 'FALLBACK' }))
    .sort((a, b) => b.score - a.score);
}

test('unknown and unused entities are reported with a reason, and the others still count', async () => {
  await site.describe('user', { idle: { price: 1 } });
  const query = [
    user('u0'),
    user('stranger'),
    user('idle'),
    temperature('10'),
    temperature('99'),
    item('absent'),
  ];
  const { unknown, unused } = await site.check({ query });
  expect(unknown).toEqual([user('stranger'), temperature('99'), item('absent')]);
  expect(unused.map(({ key, reason }) => `${key} ${reason}`)).toEqual([
    'stranger UNKNOWN',
    'idle NO_NODE',
    '10 NO_FACTOR',
    '99 UNKNOWN',
    'absent UNKNOWN',
  ]);
});

test('two users who bring the same attribute are both used', async () => {
  await site.describe('user', { ann: { Genre: ['jazz'] }, bob: { Genre: ['jazz'] } });
  await site.save('items', { target: 'item', factors: [factor('user'), factor('user.Genre')] });
  expect((await site.check({ query: [user('ann'), user('bob')] })).unused).toEqual([]);
});

test('what is deleted or erased is unknown again', async () => {
  await site.save('items', { target: 'item', factors: [factor('user'), factor('user.Genre')] });
  await site.describe('user', { ann: { Genre: ['zydeco'] } });
  await site.record([pair('ann', 'i0'), pair('bob', 'i0', { id: 'only' })]);
  const query = [user('ann'), user('bob'), { domain: 'user.genre', key: 'zydeco' }];
  expect((await site.recommend(query)).unknown).toEqual([]);
  await site.delete(['only']);
  await site.erase('user', 'ann');
  expect((await site.recommend(query)).unknown.map(({ key }) => key)).toEqual(['ann', 'bob', 'zydeco']);
});

test('the fallback ranks by popularity in the context, then overall, then lists the rest', async () => {
  await site.describe('item', { fresh: { price: 1 } });
  const { events } = site.world;
  const local = popularity(events.filter(({ keys }) => keys.temperature === '30'));
  const others = popularity(events).filter(({ key }) => !keysOf({ results: local }).includes(key));
  const args = { user: 'stranger', context: [temperature('30')], options: { first: 100 } };
  expectAlike(await site.ask('recommendInContext', args), {
    results: [...local, ...others, { key: 'fresh', score: 0, source: 'FALLBACK' }],
  });
  expectAlike(await site.ask('recommendInContext', {}), { results: popularity(events).slice(0, 10) });
  expect(keysOf(await site.recommend([user('stranger')], whole))).toEqual([]);
});

test("the fallback follows the model's results, whatever its scores", async () => {
  await site.record([pair('ann', 'x'), pair('bob', 'x', { weight: 50 }), pair('bob', 'y', { weight: 1e-6 })]);
  const { results } = await site.recommend([user('ann')], { first: 3 });
  expect(results).toMatchObject([
    { key: 'y', source: 'MODEL' },
    { source: 'FALLBACK' },
    { source: 'FALLBACK' },
  ]);
});
