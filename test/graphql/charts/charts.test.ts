import { expect, test } from '@jest/globals';
import { createDataset } from '../../../src/features/datasets/createDataset.js';
import { eventOf, item, type Log, useLog, user } from '../../support/useLog.js';
import { askCharts } from './askCharts.js';
import { chartsOf } from './oracle.js';

let log: Log;
useLog((each) => (log = each));

const yearOf = (year) => `${year}-01-01T00:00:00Z`;
const years = (from, to, rest = {}) => ({
  period: 'YEAR',
  from: yearOf(from),
  to: yearOf(to),
  k: 3,
  ...rest,
});
const inYear = (year, userKey, itemKey, rest = {}) =>
  eventOf(userKey, itemKey, { time: yearOf(year), ...rest });
const asked = () => askCharts(log.server, log.shop.name);
/** Records each year's chart from 2001 on, one letter an item. */
const recordCharts = (...charts) =>
  log.record(
    ...charts.flatMap((keys, offset) =>
      [...keys].map((key, place) => inYear(2001 + offset, 'ann', key, { weight: 9 - place })),
    ),
  );

test.each([
  ['America/New_York', '2020-11-01T05:30:00Z'],
  ['Europe/Berlin', '2021-01-01T00:00:00Z'],
  ['Australia/Lord_Howe', '2020-10-03T15:30:00Z'],
  // Summer time began at midnight.
  ['America/Sao_Paulo', '2018-11-04T03:00:00Z'],
])('periods follow the calendar of %s around %s', async (timeZone, around) => {
  const name = `${log.shop.name}-zoned`;
  await createDataset(log.server.db, { name, domains: ['item'], itemDomain: 'item', timeZone });
  const at = (halfHours) => Date.parse(around) + halfHours * 1_800_000;
  const facts = Array.from({ length: 480 }, (_, index) => ({
    keys: { item: `i${index % 3}` },
    time: at(index - 240),
    weight: 1 + index,
  }));
  const events = facts.map(({ keys, time, weight }) => ({
    entities: [item(keys.item)],
    time: new Date(time).toISOString(),
    weight,
  }));
  await log.write('eventsRecord', { dataset: name, events });
  for (const period of ['DAY', 'WEEK', 'MONTH', 'QUARTER', 'YEAR']) {
    const input = {
      period,
      from: new Date(at(-200)).toISOString(),
      to: new Date(at(200)).toISOString(),
      k: 2,
    };
    expect(await askCharts(log.server, name).charts(input)).toEqual(chartsOf(facts, input, timeZone));
  }
});

test('0.55 of 100 periods is 55, and empty periods count', async () => {
  const events = Array.from({ length: 55 }, (_, offset) => inYear(1900 + offset, 'ann', 'tea'));
  await log.record(...events);
  expect(await asked().durable(years(1900, 2000, { durability: 0.55 }))).toEqual([
    { key: 'tea', periods: 55 },
  ]);
  expect(await asked().durable(years(1900, 2001, { durability: 0.55 }))).toEqual([]);
  expect(await asked().durable(years(1900, 2000, { durability: 0.01 }))).toEqual([
    { key: 'tea', periods: 55 },
  ]);
});

test('a window that cuts a period takes it whole, and says so', async () => {
  await recordCharts('a', 'a', 'a');
  const fields = 'periods window { from to periods widened }';
  const window = { from: '2001-01-01T00:00:00.000Z', to: '2003-01-01T00:00:00.000Z', periods: 2 };
  for (const [cut, widened] of [
    [{}, false],
    [{ from: '2001-06-01T00:00:00Z' }, true],
    [{ to: '2002-01-01T00:00:00.001Z' }, true],
  ]) {
    const answer = await asked().ask('durableTopK', years(2001, 2003, { durability: 1, ...cut }), fields);
    expect(answer).toEqual([{ periods: 2, window: { ...window, widened } }]);
  }
});

test('an empty dataset, a log without times and an unknown context all answer', async () => {
  const expectNothing = async (rest = {}) => {
    expect(await asked().durable(years(2001, 2003, { durability: 0.1, ...rest }))).toEqual([]);
    const fields = 'periods { label entries { key } } aggregates { results { key } agreement { tau } }';
    expect(await asked().ask('charts', years(2001, 2002, rest), fields)).toEqual({
      periods: [{ label: '2001', entries: [] }],
      aggregates: Array(3).fill({ results: [], agreement: Array(3).fill({ tau: null }) }),
    });
  };
  await expectNothing({ domain: null, where: null, personal: null });
  await expectNothing({ personal: { user: 'ann', clusters: 3 } });
  await log.record(eventOf('ann', 'tea'));
  await log.server.db.sql`UPDATE event SET time = NULL WHERE dataset_id = ${log.shop.dataset.id}`;
  await log.server.db.sql`SELECT append_change(${log.shop.dataset.id}, '{"rebuild": true}', 0)`;
  await log.upsert(item('tea'));
  await expectNothing();
  await recordCharts('a');
  await expectNothing({ where: [user('nobody')] });
  await expectNothing({ where: [item('a'), item('tea')] });
});

test('a rank history, and the charts joined three ways', async () => {
  await recordCharts('abc', 'abc', '', 'bcd', 'bca', 'abd');
  await log.upsert({ ...item('b'), label: 'Bee' });
  const { rankHistory, aggregates } = await asked().ask(
    'charts',
    years(2001, 2007),
    `rankHistory(key: "a") { label rank score }
     aggregates(first: 3) { method results { key score entity { label } } agreement { tau } tau(keys: ["c", "a", "b"]) }`,
  );
  expect(rankHistory.map(({ rank }) => rank)).toEqual([1, 1, null, null, 3, 1]);
  expect(rankHistory[4]).toEqual({ label: '2005', rank: 3, score: 7 });
  // b has the most points, but a beats it in three years of five.
  expect(aggregates.map(({ results }) => results.map(({ key }) => key).join(''))).toEqual([
    'bac',
    'abc',
    'abc',
  ]);
  expect(aggregates[0].results[0]).toEqual({
    key: 'b',
    score: expect.closeTo(17 / 20),
    entity: { label: 'Bee' },
  });
  expect(aggregates[1].results.map(({ score }) => score)).toEqual([1, 2, 3]);
  expect(aggregates[0]).toMatchObject({ tau: -1, agreement: [{ tau: 1 }, { tau: 1 / 3 }, { tau: 1 / 3 }] });
});

test('a personal chart mixes what was searched with how many similar users bought', async () => {
  await log.shop.change('eventTypeSave', { input: { name: 'search', effect: 'SEEN_ONLY' } });
  await log.shop.change('eventTypeSave', { input: { name: 'buy' } });
  const [search, buy] = [{ type: 'search' }, { type: 'buy' }];
  await log.record(
    ...['ann', 'bob', 'cy'].map((key) => inYear(2000, key, 'shared', buy)),
    inYear(2001, 'dee', 'hit', { ...search, weight: 10 }),
    inYear(2001, 'dee', 'hit', buy),
    inYear(2001, 'dee', 'niche', { ...search, weight: 2 }),
    ...['bob', 'bob', 'cy'].map((key) => inYear(2001, key, 'niche', buy)),
    inYear(2001, 'cy', 'rare', buy),
    inYear(2001, 'bob', 'hit', search),
  );
  const personal = { user: 'ann', searched: ['search'], bought: ['BUY'], mix: 0.6 };
  const [{ entries }] = await asked().charts(years(2001, 2002, { personal }));
  expect(entries).toEqual([
    { key: 'niche', score: expect.closeTo(0.4 * (2 / 11) + 0.6, 9) },
    { key: 'hit', score: expect.closeTo(0.4, 9) },
    { key: 'rare', score: expect.closeTo(0.3, 9) },
  ]);
  const top = (user) =>
    asked().durable(years(2001, 2002, { k: 1, durability: 1, personal: { ...personal, user } }));
  expect([await top('ann'), await top('nobody')]).toEqual([
    [{ key: 'niche', periods: 1 }],
    [{ key: 'hit', periods: 1 }],
  ]);
  expect(await asked().ask('charts', years(2001, 2002, { personal }), 'similarUsers')).toEqual({
    similarUsers: 2,
  });
});

test('bad input is refused by its field', async () => {
  for (const [change, code, field, message] of [
    [{ k: 0 }, 'BAD_USER_INPUT', 'k', /from 1 to 1000/],
    [{ durability: 0 }, 'BAD_USER_INPUT', 'durability', /above 0/],
    [{ durability: 1.1 }, 'BAD_USER_INPUT', 'durability', /at most 1/],
    [{ to: yearOf(2001) }, 'BAD_USER_INPUT', 'to', /later/],
    [{ domain: 'shelf' }, 'BAD_USER_INPUT', 'domain', /Choose from: user/],
    [{ where: [{ domain: 'dow', key: 'Monday' }] }, 'BAD_USER_INPUT', 'where.0.key', /mon, tue/],
    [{ where: [user('a\0')] }, 'BAD_USER_INPUT', 'where.0.key', /NUL/],
    [{ personal: { user: 'ann', bought: ['gift'] } }, 'BAD_USER_INPUT', 'personal.bought.0', /no event type/],
    [{ personal: { user: 'ann', mix: 2 } }, 'BAD_USER_INPUT', 'personal.mix', /from 0 to 1/],
    [{ period: 'DAY', from: yearOf('0001'), to: yearOf(9999) }, 'LIMIT_EXCEEDED', 'to', /10000 periods/],
    [{ period: 'DAY', k: 1000 }, 'LIMIT_EXCEEDED', 'k', /at most 273/],
  ]) {
    expect(await asked().refusal('durableTopK', years(2001, 2003, { durability: 1, ...change }))).toEqual({
      code,
      field: `input.${field}`,
      message: expect.stringMatching(message),
    });
  }
});

test('a RECOMMEND key charts items, and learns nothing of users, volumes or private attributes', async () => {
  await log.upsert({ ...user('ann'), attributes: { age: 30 } });
  await log.shop.change('attributeUpdate', { domain: 'user', name: 'age', public: true });
  await log.shop.change('attributeUpdate', { domain: 'item', name: 'genre', public: true });
  await recordCharts('a');
  const [storefront, reader] = await Promise.all(
    ['RECOMMEND', 'READ'].map((scope) => log.server.createKey({ scopes: [scope] })),
  );
  const codeOf = async (change, key, fields?) =>
    (await asked().refusal('charts', years(2001, 2002, change), key, fields))?.code;

  for (const open of [{}, { domain: 'item.genre' }, { where: [{ domain: 'temperature', key: '20' }] }])
    expect(await codeOf(open, storefront, 'periods { entries { rank entity { label } } }')).toBeUndefined();
  for (const closed of [
    ...['user', 'user.age', 'item.price', 'temperature'].map((domain) => ({ domain })),
    ...['user', 'user.age', 'item.price'].map((domain) => ({ where: [{ domain, key: '30' }] })),
    { personal: { user: 'ann' } },
  ]) {
    expect([await codeOf(closed, storefront), await codeOf(closed, reader)]).toEqual([
      'FORBIDDEN',
      undefined,
    ]);
    expect(
      await asked().refusal('durableTopK', years(2001, 2002, { ...closed, durability: 1 }), storefront),
    ).toMatchObject({ code: 'FORBIDDEN' });
  }
  for (const fields of ['periods { entries { score } }', 'rankHistory(key: "a") { score }'])
    expect(await codeOf({}, storefront, fields)).toBe('FORBIDDEN');
  expect(
    await codeOf({}, await log.server.createKey({ scopes: ['RECOMMEND'], recommenders: ['users'] })),
  ).toBe('FORBIDDEN');
});

test('charts too long to list are refused, and still give histories', async () => {
  const genre = Array.from({ length: 1000 }, (_, index) => `g${index}`);
  await log.upsert({ ...item('a'), attributes: { genre } });
  await recordCharts(...'a'.repeat(25));
  await log.record(inYear(2000, 'ann', 'a'));
  const input = years(2000, 2026, { domain: 'item.genre', k: 1000 });
  expect(await asked().refusal('charts', input, undefined, 'periods { label }')).toMatchObject({
    code: 'LIMIT_EXCEEDED',
  });
  const { rankHistory } = await asked().ask('charts', input, 'rankHistory(key: "g999") { rank }');
  expect(rankHistory).toEqual(Array(26).fill({ rank: 1000 }));
});

test("periods' times and joins count towards the cost", async () => {
  const input = years(2000, 2027, { period: 'DAY' });
  const times = (count, field) =>
    Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');
  const refusal = (fields) => asked().refusal('charts', input, undefined, fields);
  expect(
    await refusal(`rankHistory(key: "a") { ${times(6, 'label')} } aggregates { method }`),
  ).toBeUndefined();
  for (const fields of [`rankHistory(key: "a") { ${times(6, 'from')} }`, times(21, 'aggregates { method }')])
    expect(await refusal(fields)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(/cost/),
    });
});
