import { beforeEach, expect, test } from '@jest/globals';
import { factor, fillSample, pair } from '../../support/ranking/sample.js';
import { keysOf, type Site, whole } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
useSite((given) => (site = given));

const factors = [factor('user'), factor('temperature', 0.1, 0)];
const mix = [
  { kind: 'WALK', exponents: [1, 0.5, 2] },
  { kind: 'POPULARITY', exponents: [-0.5, 1, 1] },
  { kind: 'COUNTS', domains: ['temperature'], exponents: [0.3, 0.3, 0.3] },
];
const settings = { target: 'item', factors, excludeSeen: false, popularityDiscount: 0.4 };
const query = [user('u3'), { domain: 'temperature', key: '10' }];
const scoresOf = ({ results }) => new Map<string, number>(results.map(({ key, score }) => [key, score]));
const sum = (values) => [...values].reduce((total, value) => total + value, 0);
const stored = async () => {
  const request = `{ dataset(name: "${site.log.shop.name}") { recommenders { name mix { kind } } } }`;
  const { recommenders } = (await site.log.server.data(request)).dataset;
  return recommenders.find(({ name }) => name === 'items').mix.map(({ kind }) => kind);
};

beforeEach(async () => {
  await fillSample(site);
  await site.save('items', { ...settings, mix });
  await site.save('plain', settings);
  await site.save('walk', { ...settings, popularityDiscount: 0 });
});
const ask = (recommender: string, seeds = query, options = {}, fields = '') =>
  site.ask('recommend', { recommender, query: seeds, options: { ...whole, ...options } }, { fields });

/** The documented formula, from the events and the plain walk. */
async function expectFormula() {
  const walk = scoresOf(await ask('walk'));
  const weightOf = (key: string, temperature?: string) =>
    sum(
      site.world.events
        .filter(({ keys }) => keys.item === key && (!temperature || keys.temperature === temperature))
        .map(({ weight = 1 }) => weight),
    );
  const signals = [(key) => walk.get(key)!, (key) => weightOf(key), (key) => weightOf(key, '10')];
  const curve = (x: number, [low, middle, high]: number[]) =>
    (Math.min(x, 1) + 0.1) ** low *
    (Math.min(Math.max(x, 1), 10) + 0.1) ** middle *
    (Math.max(x, 10) + 0.1) ** high;
  const keys = [...walk.keys()];
  const products = keys.map((key) =>
    signals.reduce(
      (product, signal, index) =>
        product * curve((keys.length * signal(key)) / sum(keys.map(signal)), mix[index].exponents),
      1,
    ),
  );
  const total = sum(scoresOf(await ask('plain')).values());
  const scores = scoresOf(await ask('items'));
  keys.forEach((key, index) =>
    expect(scores.get(key)).toBeCloseTo((total * products[index]) / sum(products), 7),
  );
}

test('scores follow the formula, and follow new events', async () => {
  await expectFormula();
  await site.record([pair('u3', 'fresh', { weight: 30 }), pair('u5', 'i0')]);
  await expectFormula();
  expect(await ask('items')).toMatchObject({ errorBound: null, unused: [] });
});

test('baskets and strangers get the plain walk', async () => {
  for (const seeds of [[item('i4')], [user('stranger')], [user('u3'), item('i4')]])
    expect((await ask('items', seeds, { fallback: true })).results).toEqual(
      (await ask('plain', seeds, { fallback: true })).results,
    );
});

test('the signals account for the score, and the shares sum to it', async () => {
  const { results } = await ask(
    'items',
    query,
    {},
    'explanation { signals { multiplier } seeds { score } paths { score } }',
  );
  const bases = results.map(({ score, explanation }) =>
    explanation.signals.reduce((rest, { multiplier }) => rest / multiplier, score),
  );
  for (const [place, { score, explanation }] of results.entries()) {
    expect(bases[place] / bases[0]).toBeCloseTo(1, 6);
    expect(sum(explanation.seeds.map((seed) => seed.score))).toBeCloseTo(score, 9);
    expect(sum(explanation.paths.map((path) => path.score))).toBeLessThanOrEqual(score * (1 + 1e-9));
  }
});

test('boosts and biases act on it', async () => {
  const before = await ask('items');
  const last = keysOf(before).slice(-6);
  const inlineBiases = [{ name: 'push', share: 0.3, entities: last.map(item) }];
  const [{ results }] = (await ask('items', query, { first: 10, inlineBiases })).biases;
  expect(results).toBeGreaterThanOrEqual(1);
  expect(results).toBeLessThanOrEqual(5);

  await site.update({ rules: { boosts: [{ keys: [last[0]], multiplier: 3 }] } });
  expect(scoresOf(await ask('items')).get(last[0])).toBeCloseTo(3 * scoresOf(before).get(last[0])!, 9);
});

test('it stays through updates, loses a signal with its domain, and comes back with a rollback', async () => {
  const { recommender } = await site.update({ damping: 0.5 });
  expect(await stored()).toEqual(['WALK', 'POPULARITY', 'COUNTS']);
  await site.update({ factors: [factor('user')] });
  expect(await stored()).toEqual(['WALK', 'POPULARITY']);
  await site.update({ mix: [] });
  expect(await stored()).toEqual([]);
  await site.log.shop.change('recommenderRollback', { recommender: 'items', version: recommender.version });
  expect(await stored()).toEqual(['WALK', 'POPULARITY', 'COUNTS']);
});

test.each([
  [{ kind: 'WALK', exponents: [1] }, 'has 3 exponents'],
  [{ kind: 'WALK', exponents: [1, 1, 1e6] }, 'must be from -100 to 100'],
  [{ kind: 'COUNTS', exponents: [1, 1, 1] }, 'cannot be empty'],
  [{ kind: 'COUNTS', domains: ['dow'], exponents: [1, 1, 1] }, "only the factors' domains"],
])('%j is refused', async (signal, message) => {
  await expect(site.update({ mix: [signal] })).rejects.toThrow(message);
});
