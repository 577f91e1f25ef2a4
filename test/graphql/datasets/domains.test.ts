import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkDerivedDomain } from '../../../src/features/datasets/checkDerivedDomain.js';
import { createShop } from '../../support/createShop.js';
import type { Shop } from '../../support/createShop.js';
import type { TestServer } from '../../support/startServer.js';
import { useShop } from '../../support/useShop.js';

let shop: Shop;
let server: TestServer;
useShop((...fresh) => ([shop, server] = fresh));

const ranges = [
  { name: 'cold', from: null, to: 10 },
  { name: 'hot', from: 10, to: null },
];
const warmth = { name: 'warmth', source: 'temperature', ranges };
const named = (list, name: string) => list.find((element) => element.name === name);

describe('domains', () => {
  test('logged ones can be added, by several callers at once', async () => {
    await Promise.all([1, 2, 3].map(() => shop.change('domainsAdd', { domains: ['User', ' Place'] })));
    const logged = (await shop.read()).domains.filter(({ kind }) => kind === 'LOGGED');
    expect(logged.map(({ name }) => name)).toEqual(['user', 'item', 'temperature', 'place']);
  });

  test('a logged one cannot take the name of a derived one, or pass the limit', async () => {
    await shop.change('derivedDomainSave', { input: warmth });
    const taken = await shop.refusal('domainsAdd', { domains: ['place', 'Warmth'] });
    expect(taken).toMatchObject({ code: 'ALREADY_EXISTS', field: 'domains.1' });
    const domains = Array.from({ length: 61 }, (_, index) => `d${index}`);
    expect(await shop.refusal('domainsAdd', { domains })).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test('a derived one is saved, replaced and deleted', async () => {
    await shop.change('derivedDomainSave', { input: { ...warmth, name: ' Warmth', groups: null } });
    expect(named((await shop.read()).domains, 'warmth')).toMatchObject({
      ...warmth,
      kind: 'DERIVED',
      groups: null,
    });

    const groups = [{ name: 'warm', keys: ['soul', '007', 'NULL'] }];
    const saved = await shop.change('derivedDomainSave', {
      input: { name: 'warmth', source: 'Item.Genre', groups },
    });
    expect(named(saved.dataset.domains, 'warmth')).toMatchObject({
      source: 'item.genre',
      ranges: null,
      groups,
    });

    const deleted = await shop.change('derivedDomainDelete', { name: 'WARMTH' });
    expect(named(deleted.dataset.domains, 'warmth')).toBeUndefined();
  });

  const grouped = (...keys: string[][]) => ({
    ranges: null,
    groups: keys.map((members, index) => ({ name: `g${index}`, keys: members })),
  });
  test.each([
    [{ name: 'User' }, 'input.name', /taken by the logged/],
    [{ name: 'dow' }, 'input.name', /taken by the time/],
    [{ name: 'item.size' }, 'input.name', /dot/],
    [{ source: 'heat' }, 'input.source', /Choose from: user, item, temperature/],
    [{ source: 'warmth' }, 'input.source', /itself derived/],
    [{ source: 'dow' }, 'input.ranges', /not numbers/],
    [{ ranges: null }, 'input', /exactly one/],
    [{ groups: [] }, 'input', /exactly one/],
    [{ ranges: [] }, 'input.ranges', /empty/],
    [{ ranges: [{ name: 'a', from: 1, to: 1 }] }, 'input.ranges.0', /empty/],
    [
      { ranges: [...ranges, { name: 'mild', from: 5, to: 6 }] },
      'input.ranges.2',
      /"cold" and "mild" overlap/,
    ],
    [{ ranges: [ranges[0], { ...ranges[1], name: 'cold' }] }, 'input.ranges.1', /twice/],
    [grouped(['1'], ['2', '1']), 'input.groups.1.keys.1', /already in the group "g0"/],
    [grouped(['\0']), 'input.groups.0.keys.0', /NUL/],
    [{ ...grouped(['Monday']), source: 'dow' }, 'input.groups.0.keys.0', /Choose from: mon, tue/],
  ])('refuses the derivation %j', async (input, field, message) => {
    await shop.change('derivedDomainSave', { input: warmth });
    const error = await shop.refusal('derivedDomainSave', { input: { ...warmth, name: 'other', ...input } });
    expect(error).toMatchObject({ field, message: expect.stringMatching(message) });
  });

  test('ranges are refused exactly when a number lies in two', () => {
    const end = (min: number) => fc.option(fc.integer({ min, max: 9 }), { freq: 12 });
    const range = end(0).chain((from) => fc.record({ from: fc.constant(from), to: end(0) }));
    const holds = ({ from, to }, value: number) =>
      (from === null || from <= value) && (to === null || value < to);
    const values = Array.from({ length: 12 }, (_, index) => index - 1);
    const filled = range.filter((given) => values.some((value) => holds(given, value)));
    const property = fc.property(fc.array(filled, { minLength: 1, maxLength: 3 }), (given) => {
      const input = { ...warmth, ranges: given.map((ends, index) => ({ name: `r${index}`, ...ends })) };
      const check = expect(() => checkDerivedDomain(shop.dataset, input, []));
      if (values.some((value) => given.filter((ends) => holds(ends, value)).length > 1))
        check.toThrow('overlap');
      else check.not.toThrow();
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('one that is in use cannot be deleted, and the error says by what', async () => {
    await shop.change('derivedDomainSave', { input: warmth });
    const factors = [{ domains: ['user', 'warmth'], weight: 1 }];
    await shop.change('recommenderUpdate', { recommender: 'items', input: { factors } });
    await shop.change('recommenderUpdate', { recommender: 'users', input: { target: 'warmth' } });
    const when = [{ domain: 'warmth', key: 'hot' }];
    await shop.change('biasSave', {
      input: { name: 'ice', entities: [{ domain: 'item', key: 'a' }], share: 0.1, when },
    });
    expect(await shop.refusal('derivedDomainDelete', { name: 'warmth' })).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining('the recommender "items", the recommender "users", the bias "ice"'),
    });
    expect((await shop.refusal('derivedDomainDelete', { name: 'user' })).message).toMatch(/Only a derived/);
  });

  test('one is never both deleted and taken into use', async () => {
    for (let round = 0; round < 5; round++) {
      await shop.change('derivedDomainSave', { input: { ...warmth, name: `d${round}` } });
      const input = { name: 'racer', target: 'item', factors: [{ domains: [`d${round}`], weight: 1 }] };
      const payloads = await Promise.all([
        shop.attempt('recommenderSave', { input }),
        shop.attempt('derivedDomainDelete', { name: `d${round}` }),
      ]);
      expect(payloads.flatMap(({ userErrors }) => userErrors)).toHaveLength(1);
    }
  });

  test('an attribute is a domain, and is private until it is marked', async () => {
    const other = await createShop(server);
    const { dataset } = await shop.change('attributeUpdate', { domain: 'Item', name: 'genre', public: true });
    expect(named(dataset.domains, 'item').attributes).toEqual([
      { name: 'Genre', kind: 'LIST', public: true },
      { name: 'price', kind: 'NUMBER', public: false },
    ]);
    expect(named(dataset.domains, 'item.genre')).toMatchObject({ kind: 'ATTRIBUTE', source: 'item' });
    expect(named((await other.read()).domains, 'item').attributes[0].public).toBe(false);
    const error = await shop.refusal('attributeUpdate', { domain: 'item', name: 'cost', public: true });
    expect(error).toMatchObject({
      field: 'name',
      message: expect.stringContaining('Choose from: Genre, price'),
    });
  });
});
