import { beforeEach, expect, test } from '@jest/globals';
import { expectScores } from '../../support/oracle/expectScores.js';
import { Oracle } from '../../support/oracle/Oracle.js';
import { timeDomains, World } from '../../support/oracle/World.js';
import { kinds } from '../../support/ranking/kinds.js';
import { factor, fillSample, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { scratchFiles } from '../../support/scratchFiles.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));
const saveFile = scratchFiles();
const temperature = (key) => ({ domain: 'temperature', key });

test('the oracle and the server agree with a case solved by hand', async () => {
  // The path a - x - b - y at c = 1/2: r = (26, 14, 4, 1) / 45.
  await site.record([pair('a', 'x'), pair('b', 'x'), pair('b', 'y')]);
  await site.save('items', { target: 'item', factors: [factor('user')], damping: 0.5, excludeSeen: false });
  expect((await site.check({ query: [user('a')] })).results).toMatchObject([
    { key: 'x', score: expect.closeTo(14 / 45, 9), source: 'MODEL' },
    { key: 'y', score: expect.closeTo(1 / 45, 9), source: 'MODEL' },
  ]);
});

test('each shorthand is the walk from its entities', async () => {
  await site.save('items', { target: 'item', factors: [factor('user'), factor('user temperature', 2)] });
  for (const kind of kinds.filter(({ name }) => !/MISERY|BORDA/.test(name))) {
    expectScores(await kind.ask(site, whole), site.oracle(kind.recommender), kind);
  }
});

test.each([
  { damping: 0.05 },
  { damping: 0.99 },
  { popularityDiscount: 0.7 },
  { excludeSeen: false },
  { factors: [factor('user', 5, 0.2), factor('temperature', 1, 3), factor('user temperature', 0.1, 0)] },
])('seeds of uneven weight, under %j', async (settings) => {
  const factors = [factor('user', 3), factor('temperature'), factor('user temperature', 2)];
  await site.save('items', { target: 'item', factors, ...settings });
  const query = [{ ...user('u0'), weight: 3 }, user('u5'), { ...temperature('10'), weight: 0.2 }, item('i7')];
  expect(keysOf(await site.check({ query }))).not.toContain('i7');
});

test('BALANCED is within its bound', async () => {
  const { results, errorBound } = await site.recommend([user('u0')], { precision: 'BALANCED' });
  const expected = site.oracle().results({ query: [user('u0')] });
  expect(results).toHaveLength(10);
  for (const { key, score } of results)
    expect(Math.abs(score - expected.get(key)!)).toBeLessThanOrEqual(errorBound);
});

test('ties break by key, in code-unit order', async () => {
  const keys = ['é', 'b', '10', 'B', '9', '\u{1F600}', '\uFF5E'];
  await site.record(keys.map((key) => pair('ann', key, { weight: 0.1 })));
  const ranking = await site.recommend([user('ann')], { ...whole, excludeSeen: false });
  expect(keysOf(ranking)).toEqual(keys.toSorted());
});

test('ranges and groups cover past events, and a query may give the raw value', async () => {
  await site.derive('warmth', {
    source: 'temperature',
    ranges: [
      { name: 'cold', to: 10 },
      { name: 'hot', from: 20 },
    ],
  });
  await site.derive('style', { source: 'item.Genre', groups: [{ name: 'soft', keys: ['jazz', 'folk'] }] });
  await site.save('items', {
    target: 'item',
    factors: [factor('user warmth'), factor('warmth'), factor('style')],
  });
  const raw = await site.check({ query: [user('u3'), temperature('31.5')] });
  expect(raw).toMatchObject({ unknown: [], unused: [] });
  for (const key of ['hot', '20']) {
    expect((await site.recommend([user('u3'), { domain: 'warmth', key }], whole)).results).toEqual(
      raw.results,
    );
  }
  expect(keysOf(await site.check({ query: [temperature('10')] }))).toEqual([]);
  await site.check({ query: [{ domain: 'style', key: 'soft' }] });
});

test("a list shares an event's weight, and a target's own attributes reach it without events", async () => {
  await site.describe('item', { i1: { Genre: ['jazz', 'rock', 'dub'] }, fresh: { Genre: ['dub', 'folk'] } });
  const factors = [factor('user'), factor('item.Genre', 0.5), factor('user item.Genre', 2)];
  await site.save('items', { target: 'item', factors, popularityDiscount: 0.5 });
  for (const seed of [user('u0'), item('i1'), { domain: 'item.Genre', key: 'dub' }]) {
    expect(keysOf(await site.check({ query: [seed] }))).toContain('fresh');
  }
  expect(keysOf(await site.check({ query: [item('fresh')] }))).toContain('i1');
});

test('a user with no events brings their attributes along', async () => {
  await site.describe('user', { newcomer: { Genre: ['jazz', 'rock'], price: 3 } });
  await site.derive('band', {
    source: 'user.price',
    ranges: [
      { name: 'low', to: 8 },
      { name: 'high', from: 8 },
    ],
  });
  await site.save('items', {
    target: 'item',
    factors: [factor('user'), factor('user.Genre'), factor('band')],
  });
  const ranking = await site.check({ query: [user('newcomer')] });
  expect([ranking.results.length, ranking.unused]).toEqual([24, []]);
});

test.each(['temperature', 'item.Genre', 'dow'])('%s can be the target', async (target) => {
  await site.describe('item', { i1: { Genre: ['jazz', 'dub'] }, i20: { Genre: ['ska'] } });
  await site.record([{ keys: { user: 'u1', temperature: '40' }, time: '2024-01-01T00:00:00Z' }]);
  for (const excludeSeen of [true, false]) {
    await site.save('other', { target, factors: [factor('user')], excludeSeen });
    expect((await site.check({ query: [user('u0')] }, 'other')).results).not.toEqual([]);
  }
});

test('event types weigh, mark as seen, or bar for good', async () => {
  await site.saveType('buy', { weight: 9 });
  await site.saveType('glance', { effect: 'SEEN_ONLY' });
  await site.saveType('dislike', { effect: 'NEVER_AGAIN' });
  const typed = { i4: 'buy', i5: 'glance', i6: 'dislike' };
  await site.record(Object.entries(typed).map(([key, type]) => pair('u0', key, { type, weight: 2 })));
  const shown = async () => keysOf(await site.check({ query: [user('u0')] })).filter((key) => key in typed);
  expect(await shown()).toEqual([]);
  await site.save('items', { target: 'item', factors: [factor('user')], excludeSeen: false });
  expect(await shown()).toEqual(['i4', 'i5']);
  expect(keysOf(await site.recommend([user('u0')], { first: 100 }))).not.toContain('i6');
});

test('a value in the query wins over `at`, which the item shorthands default to now', async () => {
  await site.save('items', { target: 'item', factors: [factor('dow'), factor('daypart')] });
  await site.check({ query: [{ domain: 'dow', key: 'fri' }], at: '2024-01-01T19:00:00Z' });
  expect(keysOf(await site.recommend([], whole))).toEqual([]);
  expect(keysOf(await site.ask('recommendInContext', { options: whole }))).toHaveLength(24);
});

test.each(['America/New_York', 'Australia/Lord_Howe'])(
  'the time domains follow daylight saving in %s',
  async (zone) => {
    // Around each zone's two changes, and the turn of the year.
    const moments = [
      '2024-03-10T07:00Z',
      '2024-11-03T06:00Z',
      '2024-04-06T15:00Z',
      '2024-10-05T15:30Z',
      '2024-01-01T05:00Z',
      '2023-12-31T13:00Z',
    ];
    const times = moments.flatMap((moment) =>
      [-3_600_000, -1, 0, 3_600_000].map((shift) => new Date(Date.parse(moment) + shift).toISOString()),
    );
    const world = new World(zone);
    world.events = times.map((time, index) => pair('ann', `i${index}`, { time }));
    const { server, shop } = site.log;
    const dataset = `${shop.name}-zoned`;
    const file = saveFile(
      ['user,item,time', ...times.map((time, index) => `ann,i${index},${time}`)].join('\n'),
    );
    expect(await server.cli(['import', file, '--dataset', dataset, '--time-zone', zone])).toMatchObject({
      code: 0,
    });

    const spec = { target: 'item', factors: timeDomains.map((domain, index) => factor(domain, index + 1)) };
    for (const at of times) {
      const args = { dataset, draft: { name: 'clock', ...spec }, query: [], at, options: whole };
      expectScores(await site.ask('recommendPreview', args), new Oracle(world, spec), { query: [], at });
    }
  },
);
