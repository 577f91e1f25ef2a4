import { expect, test } from '@jest/globals';
import { createShop } from '../../support/createShop.js';
import { eventOf, item, type Log, useLog, user } from '../../support/useLog.js';

let log: Log;
useLog((fresh) => (log = fresh));

const history = 'history { nodes { id time weight type rating entities { domain key } } }';

test('an event is read back as it was given, and its time defaults to now', async () => {
  await log.shop.change('eventTypeSave', { input: { name: 'purchase', weight: 5 } });
  const given = { id: 'e1', time: '2020-02-29T12:00:00.123Z', weight: 0.1, rating: -2.5 };
  const before = Date.now();
  const count = await log.record(
    { ...given, type: 'Purchase', entities: [{ domain: 'ITEM', key: 'tea' }, user('ann')] },
    { entities: [user('ann')], id: null, time: null, type: null, rating: null },
  );
  const [latest, first] = (await log.entity(user('ann'), history)).history.nodes;
  expect(count).toBe(2);
  expect(first).toEqual({ ...given, type: 'purchase', entities: [user('ann'), item('tea')] });
  expect(latest).toMatchObject({ id: null, weight: 1, type: null, rating: null });
  expect(Date.parse(latest.time)).toBeGreaterThanOrEqual(before);
  expect(Date.parse(latest.time)).toBeLessThanOrEqual(Date.now());
});

test('the same pair twice adds an event, and the same id twice changes nothing', async () => {
  const pair = eventOf('ann', 'tea', { time: '2020-01-01T00:00:00Z' });
  expect(await log.record(pair, pair)).toBe(2);
  expect(await log.record(pair)).toBe(1);
  expect(await log.record(eventOf('bob', 'jam', { id: 'x' }), eventOf('bob', 'oil', { id: 'x' }))).toBe(1);
  const changes = await log.changes();
  expect(await log.record(eventOf('cy', 'rye', { id: 'x' }))).toBe(0);
  expect(await log.record()).toBe(0);
  expect(await log.changes()).toEqual(changes);
  expect(await log.stored()).toEqual(['ann tea', 'ann tea', 'ann tea', 'bob jam']);
  expect(await log.keys('user')).toEqual(['ann', 'bob']);
});

test('keys and ids are exact text', async () => {
  const keys = [
    'a/b',
    '007',
    '7',
    '__proto__',
    '12345678901234567890',
    'NULL',
    'null',
    '東京',
    '🎷',
    'é',
    'e\u0301',
  ];
  keys.push('A', 'a', ' a', '"', '\\', '{a,b}', "'; --", 'two\nlines', '%', '語'.repeat(500));
  expect(await log.record(...keys.map((key) => eventOf(key, key, { id: key })))).toBe(keys.length);
  expect((await log.keys('user')).sort()).toEqual(keys.toSorted());
  for (const key of keys) {
    const { nodes } = (await log.entity(item(key), history)).history;
    expect(nodes).toMatchObject([{ id: key, entities: [user(key), item(key)] }]);
  }
  expect(await log.write('eventsDelete', { ids: keys })).toBe(keys.length);
});

test.each([
  [{ weight: 0 }, 'weight', /positive/],
  [{ weight: -1 }, 'weight', /positive/],
  [{ weight: 1e308 }, 'weight', /1e\+12/],
  [{ rating: 1e308 }, 'rating', /rating/],
  [{ time: new Date(Date.now() + 25 * 3600_000) }, 'time', /day ahead/],
  [{ type: 'click' }, 'type', /no event type "click"/],
  [{ id: '' }, 'id', /empty/],
  [{ id: 'a\0' }, 'id', /NUL/],
  [{ entities: [] }, 'entities', /at least one/],
  [{ entities: [user('')] }, 'entities.0.key', /empty/],
  [{ entities: [user('a\0')] }, 'entities.0.key', /NUL/],
  [{ entities: [user('\ud800')] }, 'entities.0.key', /Unicode/],
  [{ entities: [user('a'.repeat(501))] }, 'entities.0.key', /500/],
  [{ entities: [user('a'), { domain: 'User', key: 'b' }] }, 'entities.1.domain', /one entity per domain/],
  [{ entities: [{ domain: 'shop', key: 'a' }] }, 'entities.0.domain', /user, item, temperature/],
  [{ entities: [{ domain: 'dow', key: 'mon' }] }, 'entities.0.domain', /derived/],
])('one bad event refuses its batch (%#)', async (bad, field, message) => {
  const error = await log.refusal('eventsRecord', {
    events: [eventOf('ann', 'tea'), eventOf('bob', 'jam', bad)],
  });
  expect(error).toMatchObject({ field: `events.1.${field}`, message: expect.stringMatching(message) });
  expect(await log.stored()).toEqual([]);
});

test('an oversized batch and an unknown dataset are refused', async () => {
  const events = Array(10_001).fill({ entities: [user('a')] });
  expect((await log.refusal('eventsRecord', { events })).code).toBe('LIMIT_EXCEEDED');
  expect((await log.refusal('eventsRecord', { dataset: 'none', events: [] })).code).toBe('NOT_FOUND');
});

test('a deletion announces exactly the facts that were added, and frees the id', async () => {
  const times = [
    '0001-01-01T00:00:00.001Z',
    '1500-06-01T01:02:03.999Z',
    '1969-12-31T23:59:59.999Z',
    '2020-01-01T00:00:00.007Z',
  ];
  const numbers = [1e-9, 0.1 + 0.2, 1 / 3, 1e12];
  const events = times.map((time, n) =>
    eventOf('ann', 'tea', { id: time, time, weight: numbers[n], rating: -numbers[n] }),
  );
  await log.record(...events, eventOf('bob', 'jam'));
  const { added } = (await log.changes()).at(-1)!;
  expect(added!.slice(0, 4).map(([, time, weight]) => [time, weight])).toEqual(
    times.map((time, n) => [Date.parse(time), numbers[n]]),
  );
  expect(await log.write('eventsDelete', { ids: [...times, times[0], 'unknown'] })).toBe(4);
  expect(await log.stored()).toEqual(['bob jam']);
  expect(await log.keys('user')).toEqual(['bob']);
  await log.expectChangesToReplay();
  expect(await log.record(events[3])).toBe(1);
});

test('datasets share neither ids nor entities', async () => {
  const other = { dataset: (await createShop(log.server)).name };
  const events = [eventOf('ann', 'tea', { id: 'e1' })];
  await log.record(...events);
  expect(await log.write('eventsRecord', { ...other, events })).toBe(1);
  expect(await log.write('eventsDelete', { ...other, ids: ['e1'] })).toBe(1);
  expect(await log.write('entityDelete', { ...other, entity: user('ann') })).toBe(1);
  expect(await log.stored()).toEqual(['ann tea']);
});

test('concurrent batches that share ids and new entities store each event once', async () => {
  const events = Array.from({ length: 400 }, (_, n) => eventOf(`u${n}`, `i${n % 50}`, { id: `e${n}` }));
  const batches = Array.from({ length: 12 }, (_, n) => (n % 2 ? events : events.toReversed()).slice(n * 10));
  const counts = await Promise.all(batches.map((batch) => log.record(...batch)));
  expect(counts.reduce((a, b) => a + b)).toBe(400);
  await log.expectChangesToReplay();
});

test('single events that arrive together share transactions', async () => {
  const before = (await log.changes()).length;
  const counts = await Promise.all(
    Array.from({ length: 40 }, (_, index) => log.record(eventOf(`u${index}`, 'tea'))),
  );
  expect(counts).toEqual(Array(40).fill(1));
  expect(await log.stored()).toHaveLength(40);
  expect((await log.changes()).length - before).toBeLessThan(40);
});

test('a history pages newest first through ties and events without a time', async () => {
  const times = [
    '1960-01-01T00:00:00.001Z',
    ...Array(4).fill('2020-01-01T00:00:00.003Z'),
    '2021-01-01T00:00:00.000Z',
  ];
  await log.record(...times.map((time) => eventOf('ann', 'tea', { time })), eventOf('bob', 'tea'));
  await log.record(...[1, 2, 3].map(() => eventOf('ann', 'jam', { rating: 1 })));
  await log.server.db.prisma.event.updateMany({
    where: { datasetId: log.shop.dataset.id, rating: 1 },
    data: { time: null },
  });
  const read = [];
  for (let after = null, more = true; more;) {
    const fields = `history(first: 1, after: ${JSON.stringify(after)}) { nodes { time } pageInfo { hasNextPage endCursor } }`;
    const { nodes, pageInfo } = (await log.entity(user('ann'), fields)).history;
    read.push(nodes[0].time);
    [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
  }
  expect(read).toEqual([...times.toReversed(), null, null, null]);
});
