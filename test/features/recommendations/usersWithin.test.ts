import { expect, test } from '@jest/globals';
import { Compute } from '../../../src/compute/Compute.js';
import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import { Replica } from '../../../src/features/live/Replica.js';
import { usersWithin } from '../../../src/features/recommendations/query/usersWithin.js';
import { createLogger } from '../../../src/platform/createLogger.js';

const [USERS, TOWNS, SHOPS] = [60, 14, 40];
const loggedDomains = ['user', 'item', 'shop'].map((name, id) => ({ kind: 'logged', name, id }));
const [user, item, shop] = loggedDomains;
const town = { kind: 'attribute', name: 'user.town', source: user, attribute: 'town' };

function openLog() {
  const replica = new Replica({ dataset: { loggedDomains } }, 0, new Compute(0), createLogger());
  [USERS, 1, SHOPS].forEach((count, domainId) => {
    for (let code = 0; code < count; code++)
      replica.catalogue.place({ id: 1 + 100 * domainId + code, domainId, key: String(code) });
  });
  const graph = { recipe: { target: item, since: null, typeWeights: new Map() } };
  const ask = (...values) => usersWithin(replica, graph, 0, values);
  const townOf = (key) => ({ domain: town, code: replica.catalogue.dictionaryOf(town).findOrAdd(key) });
  const move = (code, key) => replica.catalogue.describe(1 + code, { attributes: { town: key } });
  const eventOf = (who, where) => ({ codes: [who, 0, where], time: 0, weight: 1, typeId: 0, rating: NaN });
  return { replica, ask, townOf, move, eventOf };
}

test('it finds the users that a full search does, as events come and go and users move', () => {
  const { replica, ask, townOf, move, eventOf } = openLog();
  const random = seededRandom(1);
  const below = (limit) => Math.floor(random() * limit);
  const [log, towns, sizes] = [[], [], new Set()];
  for (let step = 0; step < 3000; step++) {
    const [action, who] = [random(), below(USERS)];
    if (action < 0.2) move(who, (towns[who] = `t${below(TOWNS)}`));
    else if (action < 0.55) replica.events.remove(log.splice(below(log.length), 1));
    else replica.events.append(log[log.push(eventOf(who, below(SHOPS))) - 1]);

    const [where, key] = [below(SHOPS), `t${below(TOWNS)}`];
    const conditions = [
      { value: { domain: shop, code: where }, holds: ({ codes }) => codes[2] === where },
      { value: townOf(key), holds: ({ codes }) => towns[codes[0]] === key },
    ];
    for (const some of [[conditions[0]], [conditions[1]], conditions]) {
      const events = log.filter((event) => some.every(({ holds }) => holds(event)));
      const all = new Set(events.map(({ codes }) => codes[0]));
      const found = ask(...some.map(({ value }) => value));
      expect([found.length, found.every((each) => all.has(each))]).toEqual([Math.min(5, all.size), true]);
      sizes.add(found.length);
    }
  }
  expect(sizes.size).toBe(6);
});

test('a small town, and a shop after a removal, cost a few events and not the log', () => {
  const { replica, ask, townOf, move, eventOf } = openLog();
  move(0, 'Oban');
  for (let who = 0; who < 6; who++) replica.events.append(eventOf(5 - who, 1));
  for (let event = 0; event < 5000; event++) replica.events.append(eventOf(10, event % 2));
  expect(ask({ domain: shop, code: 1 })).toHaveLength(5);
  replica.events.remove([eventOf(10, 0)]);

  let reads = 0;
  const table = replica.events.snapshot();
  const counting = (codes) => new Proxy(codes, { get: (_, event) => (reads++, codes[event]) });
  replica.events.snapshot = () => ({ ...table, codes: table.codes.map(counting) });
  expect(ask({ domain: shop, code: 1 })).toHaveLength(5);
  expect(ask(townOf('Oban'))).toEqual([0]);
  expect(reads).toBeLessThan(50);
});
