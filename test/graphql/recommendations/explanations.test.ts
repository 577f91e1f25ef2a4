import { beforeEach, expect, test } from '@jest/globals';
import { addTo, nodeOf, sum } from '../../support/oracle/PaperGraph.js';
import { forEachKind } from '../../support/ranking/kinds.js';
import { factor, fillSample, pair, users } from '../../support/ranking/sample.js';
import type { Site } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { item, user } from '../../support/useLog.js';

let site: Site;
useSite((fresh) => (site = fresh));
beforeEach(() => fillSample(site));

const fields = `biasScore explanation {
  seeds { domain key bias score } factors { domains bias score }
  paths(first: 5) { bias score nodes { entities { domain key } } }
}`;
const factors = [factor('user', 2), factor('temperature', 0.5, 0.3), factor('user temperature')];
const context = ['10', '20'].map((key) => ({ domain: 'temperature', key }));
const totalOf = (shares) => sum(shares.map(({ score }) => score));
const near = (scores) =>
  Object.fromEntries([...scores].map(([name, score]) => [name, expect.closeTo(score, 7)]));

test('shares sum to the score in every kind of query, with a bias, a boost and a trend', async () => {
  for (const name of ['items', 'users']) {
    const boosts = [{ where: [{ attribute: 'price', gte: 10 }], multiplier: 2 }];
    await site.update({ trend: 0.5, popularityDiscount: 0.3, rules: { boosts } }, name);
  }
  await forEachKind(async (kind) => {
    const inlineBiases = [{ name: 'push', entities: [item('i20')], strength: 0.2 }];
    const { results } = await kind.ask(site, { inlineBiases }, { fields });
    expect(results).toHaveLength(10);
    for (const { score, biasScore, explanation } of results) {
      for (const shares of [explanation.seeds, explanation.factors]) {
        expect(totalOf(shares)).toBeCloseTo(score, 9);
        expect(totalOf(shares.filter(({ bias }) => bias === 'push'))).toBeCloseTo(biasScore, 9);
      }
      expect(totalOf(explanation.paths)).toBeGreaterThan(0);
      expect(totalOf(explanation.paths)).toBeLessThanOrEqual(score * (1 + 1e-9));
    }
  });
});

test.each([
  ['few nodes', [{ ...user('u0'), weight: 2 }, context[0], item('i20')], 10],
  ['more nodes than results', [...users.slice(0, 5).map(user), ...context, item('i20')], 2],
])("shares match the oracle's walk from each node: %s", async (_, query, first) => {
  await site.save('items', { target: 'item', factors, popularityDiscount: 0.4 });
  const oracle = site.oracle();
  const walks = oracle
    .matches({ query })
    .map((match) => ({ ...match, scores: oracle.scoresFrom(new Map([[match.node, match.mass]])) }));
  const { results } = await site.recommend(query, { first }, { fields });
  expect(results).toHaveLength(first);
  for (const { key, explanation } of results) {
    const [bySeed, byFactor] = [new Map(), new Map()];
    for (const { domains, origins, scores } of walks) {
      addTo(byFactor, String(domains), scores.get(key)!);
      for (const origin of origins) addTo(bySeed, origin.key, scores.get(key)! / origins.length);
    }
    expect(Object.fromEntries(explanation.seeds.map((share) => [share.key, share.score]))).toEqual(
      near(bySeed),
    );
    expect(Object.fromEntries(explanation.factors.map((share) => [share.domains, share.score]))).toEqual(
      near(byFactor),
    );
  }
});

test('paths follow real edges with their true weights, also after writes', async () => {
  await site.save('items', { target: 'item', factors });
  const query = [user('u0'), context[0]];
  async function expectRealPaths() {
    const oracle = site.oracle();
    const restart = oracle.restartOf({ query });
    const { results } = await site.check({ query }, 'items', { fields });
    for (const { key, explanation } of results) {
      const { paths } = explanation;
      expect(paths.length).toBeGreaterThan(0);
      expect(paths).toEqual(paths.toSorted((a, b) => b.score - a.score));
      expect(new Set(paths.map(({ nodes }) => JSON.stringify(nodes))).size).toBe(paths.length);
      for (const { nodes, score } of paths) {
        const stops = nodes.map(({ entities }) =>
          nodeOf(
            entities.map((each) => each.domain),
            entities.map((each) => each.key),
          ),
        );
        const chance = stops
          .slice(1)
          .reduce((product, stop, index) => product * 0.85 * oracle.graph.step(stops[index], stop), 1);
        expect(stops.at(-1)).toBe(oracle.graph.targetNode(key));
        expect(score / (0.15 * restart.get(stops[0])! * chance)).toBeCloseTo(1, 5);
      }
    }
  }
  await expectRealPaths();
  await site.record([
    pair('u0', 'i20', { weight: 30 }),
    pair('newcomer', 'i20', { weight: 9 }),
    pair('newcomer', 'novel'),
  ]);
  await expectRealPaths();
  await site.delete(['u0+1', 'u4+8']);
  await site.erase('user', 'u8');
  await expectRealPaths();
});

test('the strongest path goes through the user who links the two', async () => {
  await site.record([
    pair('Matt', 'Rent'),
    pair('Jack', 'Rent'),
    pair('Jack', '300', { weight: 5 }),
    pair('Sue', 'Rent'),
    pair('Sue', '300'),
  ]);
  const [{ explanation }] = (await site.recommend([user('Matt')], {}, { fields })).results;
  expect(
    explanation.paths.slice(0, 2).map(({ nodes }) => nodes.map(({ entities }) => entities[0].key).join(' ')),
  ).toEqual(['Matt Rent Jack 300', 'Matt Rent Sue 300']);
});

test('a result of the fallback has no explanation', async () => {
  const { results } = await site.recommend([user('stranger')], { first: 1 }, { fields });
  expect(results).toMatchObject([{ source: 'FALLBACK', biasScore: 0, explanation: null }]);
});
