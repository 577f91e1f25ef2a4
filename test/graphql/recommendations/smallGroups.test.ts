import { beforeEach, expect, test } from '@jest/globals';
import { factor, numbered } from '../../support/ranking/sample.js';
import { keysOf, type Site } from '../../support/ranking/Site.js';
import { useSite } from '../../support/ranking/useSite.js';
import { user } from '../../support/useLog.js';
import { askCharts } from '../charts/askCharts.js';

let site: Site;
let key: string;
useSite((fresh) => (site = fresh));

const bought = (users: string[], item: string, temperature: string, rest = {}) =>
  users.map((user) => ({
    id: `${user} ${item} ${temperature}`,
    keys: { user, item, temperature },
    time: '2024-01-10T12:00:00Z',
    ...rest,
  }));
const [common, rare] = ['20', '-40'].map((key) => ({ domain: 'temperature', key }));
const others = numbered('other', 4);

beforeEach(async () => {
  await site.record([...bought(numbered('u', 40), 'tea', '20'), ...bought(['bob'], 'wine', '-40')]);
  await site.save('items', { target: 'item', factors: [factor('user'), factor('temperature')] });
  key = await site.log.server.createKey({ scopes: ['RECOMMEND'] });
});

const fields = 'explanation { seeds { key score } factors { domains score } }';
const ask = (query, key?: string) => site.recommend(query, {}, { key, fields });

async function expectWithheld(...query) {
  expect(keysOf(await ask(query))[0]).toBe('wine');
  expect((await ask(query, key)).results).toEqual((await ask([user('stranger')], key)).results);
}

async function expectShown(...query) {
  expect(await ask(query, key)).toEqual(await ask(query));
}

test.each([
  ['a factor', [factor('user'), factor('temperature')]],
  ['the fallback', [factor('user')]],
])('context reaches %s only while five users are behind it', async (_, factors) => {
  await site.save('items', { target: 'item', factors });
  await expectShown(common);
  await expectWithheld(rare);
  await site.record(bought(others.slice(1), 'wine', '-40'));
  await expectWithheld(rare);
  await site.record(bought(others.slice(0, 1), 'wine', '-40'));
  await expectShown(rare);
  await site.erase('user', others[0]);
  await expectWithheld(rare);
});

test("it changes nothing in a user's ranking, unless it is that user's own", async () => {
  expect((await ask([user('u0'), rare], key)).results).toEqual((await ask([user('u0')], key)).results);
  await site.update({ excludeSeen: false });
  await expectShown(user('bob'), rare);
  await site.record([{ keys: { item: 'cake', temperature: '7' } }]);
  await expectShown({ domain: 'temperature', key: '7' });
});

test('users whose events do not count make no crowd', async () => {
  await site.saveType('view', { effect: 'SEEN_ONLY' });
  await site.record(bought(others, 'tea', '-40', { type: 'view' }));
  await expectWithheld(rare);
  await site.update({ windowDays: 30 });
  await site.record(bought(others, 'wine', '-40', { time: '2020-01-01T00:00:00Z' }));
  await expectWithheld(rare);
});

test("a range, a user's attribute and a combination are held to it too", async () => {
  await site.derive('weather', { source: 'temperature', ranges: [{ name: 'cold', to: 0 }] });
  await site.describe('user', { bob: { town: 'Oban' } });
  await site.save('items', { target: 'item', factors: [factor('weather'), factor('user.town')] });
  await expectWithheld(rare);
  await expectWithheld({ domain: 'user.town', key: 'Oban' });
  await site.describe('user', Object.fromEntries(numbered('u', 4).map((key) => [key, { town: 'Oban' }])));
  await expectShown({ domain: 'user.town', key: 'Oban' });

  await site.record(bought(['bob'], 'wine', '20', { time: '2024-02-10T12:00:00Z' }));
  await site.save('items', { target: 'item', factors: [factor('temperature dow')] });
  await expectShown(common, { domain: 'dow', key: 'wed' });
  await expectWithheld(common, { domain: 'dow', key: 'sat' });
});

test('a narrowed chart is empty in each period that fewer than five users made', async () => {
  await site.record(bought([...others, 'bob'], 'soup', '-40', { time: '2024-02-10T12:00:00Z' }));
  const { ask } = askCharts(site.log.server, site.log.shop.name);
  const input = {
    period: 'MONTH',
    from: '2024-01-01T00:00:00Z',
    to: '2024-03-01T00:00:00Z',
    k: 5,
    where: [rare],
  };
  const listed = async (key?: string) =>
    (await ask('charts', input, 'periods { entries { key } }', key)).periods.map(({ entries }) => entries);
  const durable = (key?: string) => ask('durableTopK', { ...input, durability: 0.5 }, 'key', key);
  const [wine, soup] = [{ key: 'wine' }, { key: 'soup' }];
  // The admin goes first and last, as charts are kept.
  expect([await listed(), await durable()]).toEqual([
    [[wine], [soup]],
    [soup, wine],
  ]);
  expect([await listed(key), await durable(key)]).toEqual([[[], [soup]], [soup]]);
  expect(await durable()).toEqual([soup, wine]);
});
