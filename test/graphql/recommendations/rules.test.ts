import { beforeEach, expect, test } from '@jest/globals';
import { forEachKind } from '../../support/ranking/kinds.js';
import { fillSample, genreOf, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const query = [user('u0')];
const setRules = (rules, recommender?) => site.update({ rules }, recommender);

test.each([
  [[{ attribute: 'genre', in: ['dub', 'ska'] }], ['both', 'dub']],
  [[{ attribute: 'genre', notIn: ['ska'] }], ['bare', 'dub']],
  [[{ attribute: 'genre', in: [] }], []],
  [[{ attribute: 'price', gte: 0 }], ['both', 'dub']],
  [[{ attribute: 'price', lte: 0 }], ['dub']],
  [[{ attribute: 'price', gte: 2.5, lte: 2.5 }], ['both']],
  [[{ attribute: 'price', in: ['2.5'] }], ['both']],
  [[{ attribute: 'genre', gte: 0 }], []],
  [
    [
      { attribute: 'genre', in: ['dub'] },
      { attribute: 'price', gte: 1 },
    ],
    ['both'],
  ],
])('%j passes %j, in a request and as a standing filter', async (where, expected) => {
  await site.describe('item', {
    both: { Genre: ['dub', 'ska'], price: 2.5 },
    dub: { Genre: ['dub'], price: 0 },
    bare: {},
  });
  const candidates = ['bare', 'both', 'dub'];
  expect(keysOf(await site.recommend(query, { candidates, where }))).toEqual(expected);
  await setRules({ filters: where });
  expect(keysOf(await site.recommend(query, { candidates }))).toEqual(expected);
});

test('boosts multiply, bury and follow the catalogue', async () => {
  const plain = site.oracle().results({ query });
  const where = [{ attribute: 'genre', in: ['jazz'] }];
  await setRules({
    boosts: [
      { where, multiplier: 3 },
      { keys: ['i6', 'i7'], multiplier: 0.1 },
      { keys: ['i9', 'i10'], where, multiplier: 2 },
    ],
  });
  const timesOf = async (keys) => {
    const { results } = await site.recommend(query, whole);
    expect(results).toEqual(results.toSorted((a, b) => b.score - a.score));
    return keys.map((key) => +(results.find((each) => each.key === key).score / plain.get(key)!).toFixed(5));
  };
  expect(await timesOf(['i6', 'i7', 'i9', 'i10', 'i15'])).toEqual([0.3, 0.1, 6, 1, 3]);
  await site.describe('item', { i10: { Genre: ['jazz'] } });
  expect(await timesOf(['i10'])).toEqual([6]);
});

test('a pin holds its place across pages, and appears once', () =>
  forEachKind(async (kind) => {
    await setRules({ pins: [] }, kind.recommender);
    const [best, ...rest] = keysOf(await kind.ask(site, whole));
    const worst = rest.pop();
    await setRules(
      {
        pins: [
          { key: best, position: 5 },
          { key: worst, position: 2 },
        ],
      },
      kind.recommender,
    );
    const first = await kind.ask(site, { first: 3 });
    const second = await kind.ask(site, { first: 100, after: first.nextCursor });
    expect([...keysOf(first), ...keysOf(second)]).toEqual([
      rest[0],
      worst,
      rest[1],
      rest[2],
      best,
      ...rest.slice(3),
    ]);
    expect(first.results.map(({ source }) => source)).toEqual(['MODEL', 'PINNED', 'MODEL']);
  }));

test('a pin past the end of the list comes last, and one on an absent key is passed over', async () => {
  await setRules({
    pins: [
      { key: 'i5', position: 50 },
      { key: 'absent', position: 1 },
    ],
  });
  expect(keysOf(await site.recommend(query, { candidates: ['i5', 'i6', 'absent'] }))).toEqual(['i6', 'i5']);
});

test('pins on a visitor and the user they became give that user once', async () => {
  await site.record([pair('visitor', 'i5')]);
  await setRules(
    {
      pins: [
        { key: 'visitor', position: 1 },
        { key: 'u9', position: 2 },
      ],
    },
    'users',
  );
  await site.merge('visitor', 'u9');
  const friends = keysOf(await site.ask('recommendFriends', { user: 'u0' }));
  expect([friends[0], new Set(friends).size]).toEqual(['u9', 10]);
});

test('a cap keeps the best of each value', () =>
  forEachKind(async (kind) => {
    await setRules({ caps: [] }, kind.recommender);
    const all = keysOf(await kind.ask(site, whole));
    await setRules({ caps: [{ attribute: 'genre', max: 2 }] }, kind.recommender);
    const expected = all.filter(
      (key) => all.filter((other) => genreOf(other) === genreOf(key)).indexOf(key) < 2,
    );
    expect(keysOf(await kind.ask(site))).toEqual(expected);
  }));

test('a cap counts pins and the fallback, but does not remove a pin', async () => {
  await setRules({
    caps: [{ attribute: 'genre', max: 1 }],
    pins: [
      { key: 'i6', position: 1 },
      { key: 'i9', position: 2 },
    ],
  });
  for (const seed of ['u0', 'stranger']) {
    const keys = keysOf(await site.recommend([user(seed)]));
    expect([keys.slice(0, 2), keys.slice(2).map(genreOf).sort()]).toEqual([
      ['i6', 'i9'],
      ['folk', 'rock'],
    ]);
  }
});

test.each<[string, (key: string) => Promise<unknown> | null, object?]>([
  ['a hidden flag', (key) => site.hide('item', key)],
  ['a standing filter', () => setRules({ filters: [{ attribute: 'price', notIn: ['20'] }] })],
  ['having been seen', (key) => site.record([pair('u0', key)])],
  ['where', () => null, { where: [{ attribute: 'price', gte: 21 }] }],
  ['exclude', () => null, { exclude: ['i20'] }],
  ['candidates', () => null, { candidates: ['i21'] }],
])('%s beats a pin, a boost, a bias and the fallback', async (_, bar, options = {}) => {
  await setRules({ pins: [{ key: 'i20', position: 1 }], boosts: [{ keys: ['i20'], multiplier: 1000 }] });
  const base = { first: 100, inlineBiases: [{ name: 'push', entities: [item('i20')], strength: 0.9 }] };
  expect(keysOf(await site.recommend(query, base))[0]).toBe('i20');
  await bar('i20');
  const keys = keysOf(await site.recommend(query, { ...base, ...options }));
  expect(keys).toContain('i21');
  expect(keys).not.toContain('i20');
});
