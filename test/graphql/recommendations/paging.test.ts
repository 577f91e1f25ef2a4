import { beforeEach, expect, test } from '@jest/globals';
import { fillSample, numbered, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const query = [user('u0')];

async function pagesOf(options) {
  const pages: string[][] = [];
  for (let after = null; pages.length === 0 || after;) {
    const page = await site.ask('recommendInContext', { user: 'u0', options: { ...options, after } });
    pages.push(keysOf(page));
    after = page.nextCursor;
  }
  return pages;
}

test('pages join up to the whole list, on into the fallback', async () => {
  await site.record(numbered('island', 5).map((key) => pair(key, key)));
  expect((await pagesOf({ first: 7 })).flat()).toEqual(keysOf(await site.recommend(query, { first: 100 })));
});

test('a last page that is exactly full has no cursor', async () => {
  expect((await pagesOf({ first: 19 })).map((page) => page.length)).toEqual([19]);
});

test('a page that a cap cuts short leads on to the rest', async () => {
  const all = keysOf(await site.recommend(query, whole));
  await site.update({ rules: { caps: [{ attribute: 'genre', max: 2 }] } });
  expect((await pagesOf({ first: 10 })).flat().sort()).toEqual(all.sort());
});

test('a cursor outlives a new version of the recommender', async () => {
  const first = await site.recommend(query);
  await site.update({ popularityDiscount: 2 });
  const second = await site.recommend(query, { first: 100, after: first.nextCursor });
  expect([...keysOf(first), ...keysOf(second)].sort()).toEqual(
    keysOf(await site.recommend(query, whole)).sort(),
  );
});

test('a cursor is bound to its query', async () => {
  const { nextCursor: after } = await site.recommend(query);
  for (const args of [
    { query: [user('u1')], options: { after } },
    { query, recommender: 'users', options: { after } },
    { query, options: { after, exclude: ['i5'] } },
    { query, options: { after: after.slice(0, -6) } },
    { query, options: { after: 'nonsense' } },
  ]) {
    expect(await site.refusal('recommend', args)).toMatchObject({
      code: 'BAD_USER_INPUT',
      field: 'options.after',
    });
  }
});

test('paging ends at a depth of 10,000', async () => {
  await site.record(numbered('many', 10_000).map((key) => pair('u1', key)));
  const keys = (await pagesOf({ first: 1000 })).flat();
  expect([keys.length, new Set(keys).size]).toEqual([10_000, 10_000]);
});
