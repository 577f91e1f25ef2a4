import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { eventOf, item, type Log, useLog, user } from '../../support/useLog.js';
import { askCharts } from './askCharts.js';

let log: Log;
useLog((each) => (log = each));

const asked = () => askCharts(log.server, log.shop.name);
const similar = async (operation, input, key?) =>
  (await asked().ask(operation, input, 'results { key similarity }', key)).results;
const keysOf = (results) => results.map(({ key }) => key);
const sum = (values) => values.reduce((a, b) => a + b, 0);

type Rows = Record<string, Record<string, number>>;

function nearestOf(rows: Rows, own: string, count: number) {
  const dot = (a, b) => sum(Object.keys(a).map((key) => a[key] * (b[key] ?? 0)));
  const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  return Object.keys(rows)
    .map((key) => ({ key, similarity: Number(cosine(rows[own], rows[key]).toFixed(12)) }))
    .filter(({ key, similarity }) => key !== own && similarity > 0)
    .sort((a, b) => b.similarity - a.similarity || (a.key < b.key ? -1 : 1))
    .slice(0, count);
}
const roughly = (rows) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [
        name,
        typeof value === 'number' ? expect.closeTo(value, 9) : value,
      ]),
    ),
  );

test.each(['RATINGS', 'COUNTS'])(
  'similar users, similar items and predictions follow their formulas on %s',
  async (basis) => {
    const drawn = fc.sample(
      fc.tuple(
        fc.nat(11),
        fc.nat(14),
        fc.integer({ min: 1, max: 3 }),
        fc.option(fc.integer({ min: -1, max: 5 })),
      ),
      { seed: 3, numRuns: 120 },
    );
    const events = drawn.map(([u, i, weight, rating], second) => ({
      u: `u${u}`,
      i: `i${i}`,
      weight,
      rating,
      time: new Date(second * 1000).toISOString(),
    }));
    await log.record(...events.toReversed().map(({ u, i, ...rest }) => eventOf(u, i, rest)));
    const [byUser, byItem]: Rows[] = [{}, {}];
    for (const { u, i, weight, rating } of events) {
      if (basis === 'RATINGS' && rating === null) continue;
      (byUser[u] ??= {})[i] = (byItem[i] ??= {})[u] =
        basis === 'RATINGS' ? rating : (byUser[u]?.[i] ?? 0) + weight;
    }

    for (const key of Object.keys(byItem))
      expect(await similar('similarItems', { item: key, first: 4, basis })).toEqual(
        roughly(nearestOf(byItem, key, 4)),
      );
    for (const key of Object.keys(byUser)) {
      const neighbours = nearestOf(byUser, key, 3);
      const predictions = Object.keys(byItem)
        .filter((each) => !(each in byUser[key]))
        .map((each) => {
          const backers = neighbours.filter((other) => each in byUser[other.key]);
          const support = sum(backers.map(({ similarity }) => similarity));
          return {
            key: each,
            probability: support / sum(neighbours.map(({ similarity }) => similarity)),
            preference: Number(
              (sum(backers.map((other) => other.similarity * byUser[other.key][each])) / support).toFixed(11),
            ),
            similarUsers: backers.length,
          };
        })
        .filter(({ similarUsers }) => similarUsers > 0)
        .sort(
          (a, b) => b.probability - a.probability || b.preference - a.preference || (a.key < b.key ? -1 : 1),
        );
      const fields =
        'results { key similarity } predictions(first: 5) { key probability preference similarUsers }';
      expect(await asked().ask('similarUsers', { user: key, neighbours: 3, basis }, fields)).toEqual({
        results: roughly(neighbours),
        predictions: roughly(predictions.slice(0, 5)),
      });
    }
    expect(await asked().ask('similarUsers', { user: 'u1' }, 'basis')).toEqual({ basis: 'RATINGS' });
  },
);

test('answers follow writes, and leave out what is hidden, erased or refused', async () => {
  const ofAnn = async () => {
    const answer = await asked().ask(
      'similarUsers',
      { user: 'ann' },
      'basis results { key } predictions { key }',
    );
    return [answer.basis, keysOf(answer.results).join(), keysOf(answer.predictions).join()];
  };
  expect(await ofAnn()).toEqual(['COUNTS', '', '']);
  expect(await similar('similarItems', { item: 'tea' })).toEqual([]);
  await log.record(
    ...['cy tea', 'cy jam', 'bob tea', 'bob bun', 'dee tea', 'dee pie', 'ann tea'].map((pair) =>
      eventOf(...pair.split(' ')),
    ),
  );
  expect(await ofAnn()).toEqual(['COUNTS', 'bob,cy,dee', 'bun,jam,pie']);

  await log.shop.change('eventTypeSave', { input: { name: 'dislike', effect: 'NEVER_AGAIN' } });
  await log.record(eventOf('ann', 'pie', { type: 'dislike' }));
  await log.write('entitiesHide', { entities: [item('bun')] });
  expect(await ofAnn()).toEqual(['COUNTS', 'bob,cy,dee', 'jam']);
  expect(keysOf(await similar('similarItems', { item: 'tea', first: 2 }))).toEqual(['jam', 'pie']);
  await log.erase(user('cy'));
  await log.write('entitiesHide', { entities: [user('bob')] });
  expect(await ofAnn()).toEqual(['COUNTS', 'dee', '']);
});

test("k-means keeps a user's neighbours within their taste", async () => {
  const members = (taste) => [1, 2, 3, 4].map((number) => `${taste}${number}`);
  await log.record(
    ...['folk', 'jazz', 'punk'].flatMap((taste) =>
      members(taste).flatMap((key) => [
        eventOf(key, taste, { weight: 9 }),
        eventOf(key, 'hit'),
        eventOf(key, key),
      ]),
    ),
  );
  expect(await similar('similarUsers', { user: 'jazz1' })).toHaveLength(11);
  expect(keysOf(await similar('similarUsers', { user: 'jazz1', clusters: 3 }))).toEqual(
    members('jazz').slice(1),
  );
  expect(await similar('similarUsers', { user: 'jazz1', clusters: 100, seed: 5 })).toEqual([]);
});

test('items are alike by attributes, of which a RECOMMEND key compares only the public', async () => {
  const described = (key, genre, price) => ({ ...item(key), attributes: { genre, price } });
  await log.upsert(
    described('a', ['folk', 'jazz'], 1000),
    described('b', ['jazz'], 1100),
    described('c', ['punk'], 1300),
  );
  const [near, overlap] = [Math.cos(Math.PI / 6), Math.SQRT1_2];
  const byAll = { item: 'a', basis: 'ATTRIBUTES' };
  expect(await similar('similarItems', byAll)).toEqual(
    roughly([{ key: 'b', similarity: (near + overlap) / 2 }]),
  );
  expect(await similar('similarItems', { item: 'b', attributes: ['PRICE'] })).toEqual(
    roughly([
      { key: 'a', similarity: near },
      { key: 'c', similarity: 0.5 },
    ]),
  );

  const storefront = await log.server.createKey({ scopes: ['RECOMMEND'] });
  expect(await similar('similarItems', byAll, storefront)).toEqual([]);
  await log.shop.change('attributeUpdate', { domain: 'item', name: 'genre', public: true });
  expect(await similar('similarItems', byAll, storefront)).toEqual(
    roughly([{ key: 'b', similarity: overlap }]),
  );
  expect(
    await asked().refusal('similarItems', { item: 'a', attributes: ['price'] }, storefront),
  ).toMatchObject({ code: 'FORBIDDEN' });
  await log.upsert(described('c', ['folk', 'jazz'], 1300));
  expect(keysOf(await similar('similarItems', byAll, storefront))).toEqual(['c', 'b']);
});
