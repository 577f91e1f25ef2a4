import { beforeEach, describe, expect, test } from '@jest/globals';
import { createShop } from '../../support/createShop.js';
import { expectAlike } from '../../support/ranking/expectAlike.js';
import { forEachKind, kinds } from '../../support/ranking/kinds.js';
import {
  factor,
  fillSample,
  genreOf,
  items,
  numbered,
  pair,
  sampleEvents,
  savePlainRecommenders,
  users,
} from '../../support/ranking/sample.js';
import { inputOf, keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';
import { scorings } from './scorings.js';

let site: Site;
useSite((fresh) => (site = fresh));

const askAll = (options: object = whole) => Promise.all(kinds.map((kind) => kind.ask(site, options)));
async function expectUnchanged(before) {
  (await askAll()).forEach((ranking, index) => expectAlike(ranking, before[index]));
}
/** What a kind of query may show of the sample. */
function eligibleFor(kind) {
  const barred = site.oracle(kind.recommender).barred(kind);
  return (kind.target === 'item' ? items : users).filter((key) => !barred.has(key));
}

describe.each(scorings)('$name', ({ settings, isLocal }) => {
  describe('on the sample', () => {
    beforeEach(() => fillSample(site, settings));

    test('paging with writes in between gives each target once', () =>
      forEachKind(async (kind) => {
        const served: string[] = [];
        for (let after = null; ;) {
          const page = await kind.ask(site, { first: 5, after });
          served.push(...keysOf(page));
          if (!(after = page.nextCursor)) break;
          // Lifts the last targets above those already served.
          const last = keysOf(await kind.ask(site, whole)).at(-1)!;
          await site.record([
            kind.target === 'item' ? pair('u4', last, { weight: 99 }) : pair(last, 'i3', { weight: 99 }),
          ]);
        }
        expect(served.sort()).toEqual(eligibleFor(kind).sort());
      }));

    test('the fallback keeps out seen, hidden, excluded and filtered targets', async () => {
      await site.saveType('glance', { effect: 'SEEN_ONLY' });
      const islands = ['open', 'hidden', 'excluded', 'filtered', 'seen'];
      await site.record(islands.map((key) => pair(key, key)));
      await site.record([pair('u0', 'seen', { type: 'glance' }), pair('seen', 'i0', { type: 'glance' })]);
      for (const domain of ['user', 'item']) {
        await site.hide(domain, 'hidden');
        await site.describe(domain, { filtered: { Genre: ['noise'] } });
      }
      await forEachKind(async (kind) => {
        const where = [{ attribute: 'genre', notIn: ['noise'] }];
        const { results } = await kind.ask(site, { first: 100, exclude: ['excluded'], where });
        const hasSeen = !['recommendFromItems', 'recommendFriends'].includes(kind.name);
        expect(
          results
            .filter(({ key }) => islands.includes(key))
            .map(({ key, source }) => `${key} ${source}`)
            .sort(),
        ).toEqual(hasSeen ? ['open FALLBACK'] : ['open FALLBACK', 'seen FALLBACK']);
      });
    });

    test.each(['hide', 'erase'] as const)(
      '%s takes a served target out of the next answer, which refills',
      (action) =>
        forEachKind(async (kind) => {
          const options = { first: 3, exclude: ['u0', 'u1', 'i0', 'i1', 'i2'] };
          const [best] = keysOf(await kind.ask(site, options));
          await site[action](kind.target, best);
          const next = keysOf(await kind.ask(site, options));
          expect(next).toHaveLength(3);
          expect(next).not.toContain(best);
        }),
    );

    test('an event that is added and deleted leaves no trace', async () => {
      const before = await askAll();
      const filled = await askAll({ first: 100 });
      await site.record([
        pair('u0', 'i1', { id: 'heavy', weight: 1e12 }),
        pair('u1', 'novel', { id: 'novel', weight: 0.1 }),
        pair('stranger', 'i0', { id: 'stranger' }),
      ]);
      (await askAll()).forEach((ranking, index) =>
        expect(ranking.results).not.toEqual(before[index].results),
      );
      await site.delete(['heavy', 'novel', 'stranger']);
      await expectUnchanged(before);
      expect((await askAll({ first: 100 })).map(keysOf)).toEqual(filled.map(keysOf));
    });

    test('a shuffled log whose events come late gives the same scores', async () => {
      const before = await askAll();
      const { name: dataset } = await createShop(site.log.server);
      for (const name of ['items', 'users']) {
        await site.log.shop.change('recommenderSave', {
          dataset,
          input: { name, ...site.oracle(name).spec },
        });
      }
      const events = sampleEvents()
        .sort((a, b) => b.time!.localeCompare(a.time!))
        .map(inputOf);
      let after;
      for (let start = 0; start < events.length; start += 30) {
        await site.log.write('eventsRecord', { dataset, events: events.slice(start, start + 30) });
        after = await Promise.all(
          kinds.map(({ operation, args }) => site.ask(operation, { ...args, dataset, options: whole })),
        );
      }
      after.forEach((ranking, index) => expectAlike(ranking, before[index]));
    });

    test('the same pair twice adds weight, and the same id twice changes nothing', async () => {
      const [event] = sampleEvents();
      const before = await askAll();
      expect(await site.record([{ ...event, weight: 50 }])).toBe(0);
      await expectUnchanged(before);

      await site.record([{ ...event, id: 'again', weight: 20 }]);
      const added = await askAll();
      expect(added[0].results).not.toEqual(before[0].results);
      // The trend's prior counts events, so their number is kept.
      await site.delete([event.id!, 'again']);
      await site.record(['a', 'b'].map((id) => ({ ...event, id, weight: (event.weight! + 20) / 2 })));
      await expectUnchanged(added);
    });

    test('awkward keys stay distinct, and come back as given', async () => {
      const keys = [
        'a/b',
        '007',
        '7',
        '__proto__',
        'constructor',
        'NULL',
        '12345678901234567890',
        '12345678901234567891',
        '映画',
        '\u00e9',
        'e\u0301',
        ' 7',
      ];
      await site.record(keys.flatMap((key) => [pair('u4', key), pair(key, 'i3')]));
      await forEachKind(async (kind) => {
        expect(keysOf(await kind.ask(site, { first: 100, candidates: keys })).sort()).toEqual(
          keys.toSorted(),
        );
        expect(keysOf(await kind.ask(site, { candidates: ['007', '7'], exclude: ['7'] }))).toEqual(['007']);
      });
    });

    test('a narrow filter gives exactly min(first, eligible)', () =>
      forEachKind(async (kind) => {
        const jazz = eligibleFor(kind).filter((key) => genreOf(key) === 'jazz');
        const where = [{ attribute: 'Genre', in: ['jazz'] }];
        expect(keysOf(await kind.ask(site, { first: 1000, where })).sort()).toEqual(jazz.sort());
        expect(keysOf(await kind.ask(site, { first: 2, where }))).toHaveLength(2);
        expect(keysOf(await kind.ask(site, { first: 0 }))).toEqual([]);
        expect(keysOf(await kind.ask(site, { candidates: [] }))).toEqual([]);
      }));

    test('a target has the same score among candidates', () =>
      forEachKind(async (kind) => {
        const results = (await kind.ask(site, whole)).results.filter((_, place) => place % 4 === 1);
        const candidates = [...keysOf({ results }).reverse(), 'absent'];
        expectAlike(await kind.ask(site, { candidates }), { results });
      }));

    test('a target in the query is never a result', async () => {
      await site.update({ rules: { pins: [{ key: 'i0', position: 1 }] } });
      const inlineBiases = [{ name: 'self', entities: [item('i0'), user('u0')], strength: 0.9 }];
      const options = { first: 100, excludeSeen: false, inlineBiases };
      const similar = keysOf(await site.ask('recommendFromItems', { items: ['i0'], options }));
      expect(similar.sort()).toEqual(items.slice(1).sort());
      const friends = keysOf(await site.ask('recommendFriends', { user: 'u0', options }));
      expect(friends.sort()).toEqual(users.slice(1).sort());
    });

    test('unknown entities are named, the fallback is marked, and a first event shapes the next answer', () =>
      forEachKind(async ({ name, operation, args, query }) => {
        const rename = (value) => JSON.parse(JSON.stringify(value).replaceAll(/"([ui]\d)"/g, `"$1 ${name}"`));
        const strangers = rename(query).filter(({ domain }) => domain !== 'temperature');
        const sourcesOf = ({ results }) => results.map(({ source }) => source);
        const cold = await site.ask(operation, rename(args));
        expect([cold.unknown, sourcesOf(cold)]).toEqual([strangers, Array(10).fill('FALLBACK')]);

        const [first, ...others] = strangers;
        await site.record([first.domain === 'user' ? pair(first.key, 'i5') : pair('u5', first.key)]);
        const warm = await site.ask(operation, rename(args));
        expect([warm.unknown, sourcesOf(warm)[0]]).toEqual([others, 'MODEL']);
      }));

    test('a large unrelated component is not reached', async () => {
      const before = await askAll();
      await site.record(numbered('', 6000).map((index) => pair(`x${+index % 301}`, `y${+index % 200}`)));
      (await askAll()).forEach((ranking, index) => {
        expect(keysOf(ranking).sort()).toEqual(keysOf(before[index]).sort());
        if (isLocal) expectAlike(ranking, before[index]);
      });
    });

    test('a zero, negative or enormous weight is an error or gives finite scores', async () => {
      for (const weight of [0, -1, 1e300, 1e-300]) {
        const events = [{ entities: [user('u0'), item('i0')], weight }];
        expect(await site.log.refusal('eventsRecord', { events })).toMatchObject({
          field: 'events.0.weight',
        });
        const query = [{ ...user('u0'), weight }];
        expect(await site.refusal('recommend', { query })).toMatchObject({
          code: 'BAD_USER_INPUT',
          field: 'query.0.weight',
        });
      }
      await site.saveType('huge', { weight: 1e12 });
      await site.saveType('tiny', { weight: 1e-9 });
      await site.record([
        pair('u0', 'i1', { weight: 1e12, type: 'huge' }),
        pair('u1', 'speck', { weight: 1e-9, type: 'tiny' }),
      ]);
      await forEachKind(async (kind) => {
        const { results } = await kind.ask(site, { first: 100 });
        expect(keysOf({ results })).toEqual(expect.arrayContaining(eligibleFor(kind)));
        expect(results.filter(({ score }) => !(Number.isFinite(score) && score >= 0))).toEqual([]);
      });
    });
  });

  test('a dataset with no event, or one, answers every query', async () => {
    await savePlainRecommenders(site, settings);
    const fields = 'biasScore memberRanks { rank } explanation { seeds { score } paths { score } }';
    const inlineBiases = [{ name: 'any', entities: [item('i0')], share: 0.2 }];
    await forEachKind(async (kind) =>
      expect(keysOf(await kind.ask(site, { inlineBiases }, { fields }))).toEqual([]),
    );
    await site.record([pair('u0', 'i0')]);
    await forEachKind(async (kind) => {
      const isNamed = ['recommendFromItems', 'recommendFriends'].includes(kind.name);
      const ranking = await kind.ask(site, { inlineBiases, excludeSeen: false }, { fields });
      expect(keysOf(ranking)).toEqual(isNamed ? [] : [`${kind.target[0]}0`]);
    });
  });

  test('the nodes (a:b, c) and (a, b:c) are distinct', async () => {
    const nodes = [':', ',', '|', '","'].flatMap((mark) => [
      [`a${mark}b`, 'c'],
      ['a', `b${mark}c`],
    ]);
    await site.record(
      nodes.map(([user, temperature], index) => ({ keys: { user, temperature, item: `i${index}` } })),
    );
    await site.save('items', {
      target: 'item',
      factors: [factor('user temperature')],
      ...settings,
      excludeSeen: false,
    });
    for (const [index, [key, temperature]] of nodes.entries()) {
      const ranking = await site.recommend([user(key), { domain: 'temperature', key: temperature }], whole);
      expect(keysOf(ranking)).toEqual([`i${index}`]);
    }
  });

  test('two groups with different tastes get different lists', async () => {
    const tastes = ['jazz', 'rock'];
    const events = tastes.flatMap((taste) =>
      [0, 1, 2, 3, 4, 5].flatMap((fan) =>
        [0, 1, 2].map((step) => pair(`${taste}-fan${fan}`, `${taste}${(fan + step) % 6}`)),
      ),
    );
    await site.record([...events, pair('jazz-fan3', 'rock3', { weight: 0.1 })]);
    await savePlainRecommenders(site, settings);
    await forEachKind(async ({ operation, args }) => {
      for (const taste of tastes) {
        const text = JSON.stringify(args)
          .replaceAll(/"u(\d)"/g, `"${taste}-fan$1"`)
          .replaceAll(/"i(\d)"/g, `"${taste}$1"`);
        const ranking = await site.ask(operation, { ...JSON.parse(text), options: { first: 2 } });
        expect(keysOf(ranking).map((key) => key.slice(0, 4))).toEqual([taste, taste]);
      }
    });
  });
});
