import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { expectScores } from '../../support/oracle/expectScores.js';
import { expectAlike } from '../../support/ranking/expectAlike.js';
import { requestRanking } from '../../support/ranking/requestRanking.js';
import { factor, fillSample, numbered, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { scratchFiles } from '../../support/scratchFiles.js';
import { startServer } from '../../support/startServer.js';
import { user } from '../../support/useLog.js';
import { waitUntil } from '../../support/waitUntil.js';

let site: Site;
useSite((fresh) => (site = fresh));
const saveFile = scratchFiles();

const recommenders = {
  items: {
    target: 'item',
    factors: [
      factor('user', 3),
      factor('user warmth'),
      factor('item.Genre', 0.5),
      factor('user.age weekend', 1, 0.3),
    ],
  },
  plain: {
    target: 'item',
    factors: [factor('user')],
    damping: 0.6,
    popularityDiscount: 0.5,
    excludeSeen: false,
  },
  users: { target: 'user', factors: [factor('item'), factor('item.Genre', 0.2), factor('user.age')] },
  genres: { target: 'item.Genre', factors: [factor('user')], excludeSeen: false },
};
const genres = ['jazz', 'rock', 'folk', 'dub'];

/** Random writes and questions on few keys, so that edges, nodes and components come and go. */
function improvise(seed: number, weights: number[]) {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (list, chance) => list.filter(() => random() < chance);
  const keys = { user: numbered('u', 7), item: numbered('i', 9), temperature: ['0', '15', '30'] };
  const time = () => new Date(Date.UTC(2024, 0, 1 + Math.floor(random() * 30))).toISOString();
  const seedIn = (domain) => ({ domain, key: pick(keys[domain] ?? genres), weight: pick(weights) });
  let count = 0;
  const event = (given = {}) => ({
    id: `e${count++}`,
    keys: {
      item: pick(keys.item),
      ...Object.fromEntries(
        some(['user', 'temperature'], 0.85).map((domain) => [domain, pick(keys[domain])]),
      ),
      ...given,
    },
    time: time(),
    weight: pick(weights),
    type: pick([undefined, undefined, 'a', 'b']),
  });
  const record = () => site.record(numbered('', pick([1, 2, 5])).map(() => event()));
  const remove = () => site.delete(some(site.world.events, 0.2).map(({ id }) => id));
  const writes = [
    record,
    record,
    record,
    record,
    remove,
    remove,
    () => site.record([...some(site.world.events, 0.1).map((old) => ({ ...old, weight: 7 })), event()]),
    () => site.describe('item', { [pick(keys.item)]: { Genre: some(genres, 0.4) } }),
    () => site.describe('user', { [pick(keys.user)]: { age: pick([20, 30, null]) } }),
    () =>
      site.saveType(pick(['a', 'b']), {
        weight: pick(weights),
        effect: pick(['COUNT', 'COUNT', 'SEEN_ONLY', 'NEVER_AGAIN']),
      }),
    () =>
      site.derive('warmth', {
        source: 'temperature',
        ranges: [
          { name: 'cold', to: pick([5, 20]) },
          { name: 'hot', from: 20 },
        ],
      }),
    async () => {
      const visitor = `visitor${count}`;
      await site.record([event({ user: visitor }), event({ user: visitor })]);
      await site.check({ query: [user(visitor)] }, pick(Object.keys(recommenders)));
      await site.merge(visitor, pick(keys.user));
      await site.record([event({ user: visitor })]);
    },
    () => {
      const domain = pick(['user', 'item']);
      const [erased] = keys[domain].splice(Math.floor(random() * keys[domain].length), 1, `new${count++}`);
      return site.erase(domain, erased);
    },
  ];
  return {
    write: () => pick(writes)(),
    recommender: () => pick(Object.keys(recommenders)),
    question: () => ({
      query: [
        seedIn(pick(['user', 'user', 'item'])),
        ...some(['temperature', 'item.Genre'], 0.3).map(seedIn),
      ],
      at: pick([undefined, time()]),
      biases: some(['item', 'item.Genre', 'user'], 0.15).map((domain) => ({
        entities: [seedIn(domain)],
        strength: pick([0.1, 0.6]),
      })),
    }),
  };
}

test.each([
  [1, [1]],
  [2, [0.1, 1, 2.5]],
  [3, [1e-9, 1, 1e12]],
  [4, [1e-9, 0.3, 1e5, 1e12]],
])(
  'between any writes, answers agree with the oracle and a fresh graph (seed %i, weights %j)',
  async (seed, weights) => {
    await site.describe('user', { u0: { age: 20 } });
    await site.derive('warmth', { source: 'temperature', ranges: [{ name: 'cold', to: 10 }] });
    for (const type of ['a', 'b']) await site.saveType(type, {});
    for (const [name, spec] of Object.entries(recommenders)) await site.save(name, spec);
    await site.save('trending', { ...recommenders.plain, trend: 1 });

    const { write, recommender, question } = improvise(seed, weights);
    let compared = 0;
    for (let step = 0; step < 60; step++) {
      await write();
      for (let asked = 0; asked < step % 3; asked++)
        compared += (await site.check(question(), recommender())).results.length;
      if (step % 10 === 0) await site.ask('recommend', { recommender: 'trending', query: [user('u0')] });
    }
    expect(compared).toBeGreaterThan(100);

    const { server, shop } = site.log;
    const fresh = await startServer({ database: server.database });
    try {
      for (const name of [...Object.keys(recommenders), 'trending']) {
        const { query, at } = question();
        const args = {
          dataset: shop.name,
          recommender: name,
          query,
          at,
          options: { ...whole, fallback: true },
        };
        const [live, built] = [
          await site.ask('recommend', args),
          (await requestRanking(fresh, 'recommend', args)).data.ranking,
        ];
        const byKey = ({ results }) => ({ results: results.toSorted((a, b) => (a.key < b.key ? -1 : 1)) });
        expectAlike(byKey(live), byKey(built));
      }
    } finally {
      await fresh.stop();
    }
  },
);

test('answers during concurrent writes are whole, and the last one has them all', async () => {
  await fillSample(site);
  const writes = numbered('', 30).map((index) =>
    site.record([pair(`u${1 + (+index % 5)}`, `extra${+index % 7}`)]),
  );
  const reads = numbered('', 30).map(() =>
    site.recommend([user('u0')], {}, { fields: 'explanation { paths { score } }' }),
  );
  for (const ranking of await Promise.all(reads)) expect(new Set(keysOf(ranking)).size).toBe(10);
  await Promise.all(writes);
  await site.check({ query: [user('u0')] });
});

test('another server follows writes, settings and imports, and takes its cursors', async () => {
  await fillSample(site);
  const { server, shop } = site.log;
  const other = await startServer({ database: server.database });
  const question = { query: [user('u0')] };
  const ask = async (options: object = whole) =>
    (await requestRanking(other, 'recommend', { dataset: shop.name, ...question, options })).data.ranking;
  try {
    const { nextCursor } = await site.recommend(question.query, { first: 4 });
    expect(keysOf(await ask({ first: 100, after: nextCursor }))).toEqual(keysOf(await ask()).slice(4));

    await site.record([pair('u1', 'recorded')]);
    await waitUntil(async () => keysOf(await ask()).includes('recorded'));
    await site.erase('item', 'recorded');
    await waitUntil(async () => !keysOf(await ask()).includes('recorded'));
    await site.save('items', { target: 'item', factors: [factor('user'), factor('item.Genre')] });
    await waitUntil(async () => (await ask()).recommenderVersion === 3);

    const file = saveFile('user,item\nu1,imported\n');
    expect(await server.cli(['import', file, '--dataset', shop.name])).toMatchObject({ code: 0 });
    site.world.events.push(pair('u1', 'imported'));
    await waitUntil(async () => keysOf(await ask()).includes('imported'));
    expectScores(await ask(), site.oracle(), question);
    await waitUntil(async () => keysOf(await site.recommend(question.query, whole)).includes('imported'));
    await site.check(question);
  } finally {
    await other.stop();
  }
});

test('a dataset that is deleted and made again keeps nothing in memory', async () => {
  await fillSample(site);
  const { server, shop } = site.log;
  await site.check({ query: [user('u0')] });
  await shop.change('datasetDelete', {});
  expect(await site.refusal('recommend', { query: [] })).toMatchObject({ code: 'NOT_FOUND' });
  const input = { name: shop.name, domains: ['user', 'item'], userDomain: 'user', itemDomain: 'item' };
  await server.data(
    'mutation ($input: DatasetInput!) { datasetCreate(input: $input) { userErrors { code } } }',
    { input },
  );
  expect(await site.recommend([user('u0')])).toMatchObject({ results: [], unknown: [user('u0')] });
});
