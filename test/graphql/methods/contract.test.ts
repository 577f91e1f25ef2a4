import { beforeEach, describe, expect, test } from '@jest/globals';
import { eventOf, item, user } from '../../support/useLog.js';
import { closeTo } from './closeTo.js';
import { methodNames, type Methods, randomEvents, useMethods } from './useMethods.js';

let log: Methods;
useMethods((fresh) => (log = fresh));

const events = randomEvents(1);
const ann = [user('u0')];
const seenBy = (key: string) =>
  events.filter(({ entities }) => entities[0].key === key).map(({ entities }) => entities[1].key);
const sum = (shares: { score: number }[]) => shares.reduce((total, { score }) => total + score, 0);

describe.each(methodNames)('%s', (method) => {
  const isPersonal = !['POPULAR', 'TRENDING'].includes(method);
  const save = (input: object = {}) =>
    log.save({ method, dimensions: 2, regularisation: 5, neighbours: 10, ...input });
  beforeEach(async () => void (await save()));

  test('answers with no event, one, and enormous weights', async () => {
    expect(await log.keysFor(ann, { fallback: true })).toEqual([]);
    await log.record(eventOf('u0', 'tea'));
    expect(await log.keysFor(ann, { fallback: true })).toEqual([]);
    expect(await log.keysFor([user('nobody')], { fallback: true })).toEqual(['tea']);
    await log.record(eventOf('u1', 'tea', { weight: 1e12 }), eventOf('u1', 'jam', { weight: 1e-9 }));
    expect(await log.keysFor(ann, { fallback: true })).toEqual(['jam']);
  });

  test('pages through exactly the eligible targets, under the rules', async () => {
    await log.record(...events);
    const [hidden, erased, excluded, dear, ...rest] = await log.keysFor(ann, { fallback: true });
    expect([hidden, erased, excluded, dear, ...rest, ...new Set(seenBy('u0'))]).toHaveLength(20);
    await log.write('entitiesHide', { entities: [item(hidden)] });
    await log.erase(item(erased));
    await log.upsert({ ...item(dear), attributes: { Genre: ['dear'] } });
    const pin = rest.at(-1);
    await save({
      rules: { filters: [{ attribute: 'Genre', notIn: ['dear'] }], pins: [{ key: pin, position: 2 }] },
    });
    const served = [];
    let after = null;
    do {
      const page = await log.rank(ann, { first: 4, fallback: true, exclude: [excluded], after });
      served.push(...page.results.map(({ key }) => key));
      after = page.nextCursor;
    } while (after);
    expect(served[1]).toBe(pin);
    expect(served.toSorted()).toEqual(rest.toSorted());
  });

  test('gives positive scores that candidates keep and boosts multiply', async () => {
    await log.record(...events);
    const scores = await log.scoresFor(ann);
    const [first, second] = Object.keys(scores);
    expect(Math.min(...Object.values(scores))).toBeGreaterThan(0);
    expect(await log.scoresFor(ann, { candidates: [second] })).toEqual(closeTo({ [second]: scores[second] }));
    await save({ rules: { boosts: [{ keys: [first], multiplier: 0.01 }] } });
    expect(await log.scoresFor(ann)).toEqual(closeTo({ ...scores, [first]: scores[first] / 100 }));
  });

  test("names an unknown user, and follows a new user's first event", async () => {
    await log.record(...events);
    const cold = await log.rank([user('new')], { fallback: true });
    expect(cold.unknown).toEqual([{ key: 'new' }]);
    expect(new Set(cold.results.map(({ source }) => source))).toEqual(
      new Set([isPersonal ? 'FALLBACK' : 'MODEL']),
    );
    await log.record(eventOf('new', 'i3', { time: events[0].time }));
    const warm = await log.rank([user('new')]);
    expect(warm.results[0].source).toBe('MODEL');
    expect(warm.results.map(({ key }) => key)).not.toContain('i3');
    expect(warm.unused).toEqual(isPersonal ? [] : [{ key: 'new', reason: 'NO_FACTOR' }]);
  });

  test('scores as if a deleted event had never been', async () => {
    await save({ saturation: 0.5, eventHalfLifeDays: 3 });
    await log.record(...events);
    const before = await log.scoresFor(ann);
    const extra = randomEvents(2, 40, 20, 24);
    await log.record(...extra);
    expect(await log.scoresFor(ann)).not.toEqual(closeTo(before));
    await log.write('eventsDelete', { ids: extra.map(({ id }) => id) });
    expect(await log.scoresFor(ann)).toEqual(closeTo(before));
  });

  test('serves groups, baskets, friends and context', async () => {
    const inWeather = ({ entities, ...rest }, index) => ({
      ...rest,
      entities: [...entities, { domain: 'temperature', key: index % 2 ? 'hot' : 'cold' }],
    });
    await log.record(...events.map(inWeather));
    const expectToDiffer = async (a: object[], b: object[], rest: object = {}) => {
      const lists = [
        await log.keysFor(a, { excludeSeen: false, first: 5 }, rest),
        await log.keysFor(b, { excludeSeen: false, first: 5 }, rest),
      ];
      expect(lists.map((list) => list.length)).toEqual([5, 5]);
      expect(lists[0].join() !== lists[1].join()).toBe(isPersonal);
    };
    for (const strategy of ['WALK', 'LEAST_MISERY', 'BORDA'])
      await expectToDiffer([user('u0'), user('u2')], [user('u1'), user('u3')], { strategy });

    const basket = await log.keysFor([item('i0'), item('i2')]);
    expect(basket.length).toBeGreaterThan(2);
    expect(basket.filter((key) => ['i0', 'i2'].includes(key))).toEqual([]);

    await save({
      factors: [
        { domains: ['user'], weight: 1 },
        { domains: ['temperature'], weight: 0.2 },
      ],
    });
    await expectToDiffer([{ domain: 'temperature', key: 'hot' }], [{ domain: 'temperature', key: 'cold' }]);

    await save({ target: 'user', factors: [{ domains: ['item'], weight: 1 }] });
    await log.record(...seenBy('u0').map((key) => eventOf('twin', key)));
    const friends = await log.keysFor(ann, { first: 3 });
    expect(friends).toHaveLength(3);
    expect(friends).not.toContain('u0');
    if (isPersonal) expect(friends).toContain('twin');
  });

  test('promotes what a bias names, by strength or by share', async () => {
    await log.record(...events);
    await log.upsert(item('launch'));
    for (const amount of [{ strength: 0.8 }, { share: 0.2 }]) {
      const inlineBiases = [{ name: 'push', entities: [item('launch')], ...amount }];
      const { results, biases } = await log.rank(ann, { first: 10, inlineBiases });
      const launch = results.find(({ key }) => key === 'launch');
      expect(launch.biasScore).toBeCloseTo(launch.score, 9);
      expect(biases).toEqual([{ name: 'push', results: 1 }]);
    }
  });

  test('explains only what is true of it', async () => {
    await log.record(...events);
    const { results, errorBound } = await log.rank([user('u0'), user('u1')], { first: 3 }, { explain: true });
    expect(errorBound === null).toBe(!['WALK', 'ITEM_RANK'].includes(method));
    expect(results).toHaveLength(3);
    for (const { score, explanation } of results) {
      expect(explanation.paths.length > 0).toBe(method === 'WALK');
      if (!isPersonal || method === 'USER_CF')
        expect([explanation.seeds, explanation.factors]).toEqual([[], []]);
      else
        for (const shares of [explanation.seeds, explanation.factors])
          expect(sum(shares)).toBeCloseTo(score, 9);
    }
  });
});
