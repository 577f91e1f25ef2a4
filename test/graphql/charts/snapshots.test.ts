import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createShop } from '../../support/createShop.js';
import { scratchFiles } from '../../support/scratchFiles.js';
import { startServer } from '../../support/startServer.js';
import { eventOf, item, type Log, useLog, user } from '../../support/useLog.js';
import { askCharts } from './askCharts.js';
import { chartsOf, durableOf, type Fact } from './oracle.js';

let log: Log;
useLog((each) => (log = each));
const save = scratchFiles();

const dayOf = (day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString();
const days = (from, to, rest = {}) => ({
  period: 'DAY',
  from: dayOf(from),
  to: dayOf(to),
  k: 1,
  durability: 0.01,
  ...rest,
});
const on = (day, userKey, itemKey, rest = {}) => eventOf(userKey, itemKey, { time: dayOf(day), ...rest });
const asked = () => askCharts(log.server, log.shop.name);
const rows = () => log.server.db.sql`
  SELECT first, "end", chart_snapshot.xmin::text AS written FROM chart_snapshot JOIN chart_series ON series = digest
  WHERE dataset_id = ${log.shop.dataset.id} ORDER BY first, series`;

test('TES equals brute force through ties, gaps, late events and every other kind of change', async () => {
  const anyItem = fc.constantFrom('a', 'B', 'c', '007', '7', '__proto__');
  const anyUser = fc.constantFrom('u', 'v', 'w');
  const event = fc.record({
    user: anyUser,
    item: anyItem,
    day: fc.oneof(fc.nat(7), fc.integer({ min: 10, max: 15 })),
    weight: fc.constantFrom(1, 1, 2),
    type: fc.constantFrom(null, null, 'view'),
  });
  const change = fc.oneof(
    { weight: 4, arbitrary: fc.record({ record: fc.array(event, { minLength: 1, maxLength: 15 }) }) },
    fc.record({ remove: fc.nat() }),
    fc.record({ toggle: anyItem }),
    fc.record({ erase: anyItem }),
    fc.record({ viewWeight: fc.constantFrom(0.5, 1, 3) }),
    fc.record({ describe: anyItem, genres: fc.subarray(['folk', 'jazz']) }),
  );
  const questions = [
    { k: 1 },
    { k: 2 },
    { k: 2, period: 'WEEK' },
    { k: 1, where: [user('u')] },
    { k: 1, domain: 'item.genre' },
    { k: 2, domain: 'user', where: [{ domain: 'item.genre', key: 'jazz' }] },
    { k: 1, domain: 'weekend' },
  ];
  const window = fc.tuple(
    fc.integer({ min: -2, max: 8 }),
    fc.integer({ min: 1, max: 14 }),
    fc.integer({ min: 1, max: 70 }),
  );

  const [genres, hidden] = [new Map<string, string[]>(), new Set<string>()];
  const generations = new Map<string, number>();
  const keyOf = (name) => `${name}${'!'.repeat(generations.get(name) ?? 0)}`;
  let [events, viewWeight, serial, answered] = [[], 1, 0, 0];
  await log.shop.change('eventTypeSave', { input: { name: 'view' } });

  const steps = fc.sample(fc.tuple(change, window), { seed: 7, numRuns: 45 });
  for (const [step, [start, length, hundredths]] of steps) {
    if ('record' in step) {
      const added = step.record.map((each) => ({ ...each, item: keyOf(each.item), id: String(serial++) }));
      await log.record(...added.map(({ day, user, item, ...rest }) => on(day, user, item, rest)));
      events.push(...added);
    } else if ('remove' in step) {
      // Whole days go, so that some become empty.
      const gone = events.filter(({ day }) => day === step.remove % 16);
      if (gone.length > 0) await log.write('eventsDelete', { ids: gone.map(({ id }) => id) });
      events = events.filter((each) => !gone.includes(each));
    } else if ('toggle' in step) {
      const key = keyOf(step.toggle);
      await log.upsert(item(key));
      await log.write(hidden.has(key) ? 'entitiesUnhide' : 'entitiesHide', { entities: [item(key)] });
      if (!hidden.delete(key)) hidden.add(key);
    } else if ('erase' in step) {
      await log.erase(item(keyOf(step.erase)));
      events = events.filter((each) => each.item !== keyOf(step.erase));
      generations.set(step.erase, (generations.get(step.erase) ?? 0) + 1);
    } else if ('viewWeight' in step) {
      await log.shop.change('eventTypeSave', {
        input: { name: 'view', weight: (viewWeight = step.viewWeight) },
      });
    } else {
      await log.upsert({ ...item(keyOf(step.describe)), attributes: { genre: step.genres } });
      genres.set(keyOf(step.describe), step.genres);
    }

    const facts: Fact[] = events.map(({ user, item, day, weight, type }) => ({
      keys: { user, item, 'item.genre': genres.get(item) ?? [], weekend: String([3, 4].includes(day % 7)) },
      time: Date.parse(dayOf(day)),
      weight: weight * (type ? viewWeight : 1),
    }));
    for (const question of questions) {
      const { durability, ...input } = days(start, start + length, {
        ...question,
        durability: hundredths / 100,
      });
      const charts = chartsOf(facts, input, 'UTC', [...hidden]);
      const [durable, listed] = await Promise.all([
        asked().durable({ ...input, durability }),
        asked().charts(input),
      ]);
      expect(listed).toEqual(charts);
      expect(durable).toEqual(durableOf(charts, durability));
      answered += Math.min(1, durable.length);
    }
  }
  expect(answered).toBeGreaterThan((steps.length * questions.length) / 2);
}, 120_000);

test('snapshots are rows from change point to change point, and a late event rewrites only those beside it', async () => {
  await log.record(...[...'aaabbcccdd'].map((key, day) => on(day, 'ann', key)));
  await asked().durable(days(0, 10));
  const before = await rows();
  expect(before.map(({ first, end }) => end - first)).toEqual([3, 2, 3, 2]);

  await asked().durable(days(2, 9, { durability: 0.4 }));
  expect(await rows()).toEqual(before);

  await log.record(on(6, 'bob', 'z', { weight: 5 }));
  expect(await asked().durable(days(6, 7))).toEqual([{ key: 'z', periods: 1 }]);
  const after = await rows();
  expect(after.map(({ first, end }) => end - first)).toEqual([3, 2, 1, 1, 1, 2]);
  expect([after[0], after[1], after[5]]).toEqual([before[0], before[1], before[3]]);
});

test("another server answers from the first one's snapshots, and sees merges, imports and their undoing", async () => {
  await log.upsert({ ...item('x'), attributes: { genre: ['folk'] } });
  await log.record(on(1, 'visitor', 'y'), on(0, 'ann', 'x'), on(1, 'gone', 'x'), on(0, 'bob', 'h'));
  await log.write('entitiesHide', { entities: [item('h')] });
  await log.erase(user('gone'));
  const inputs = [days(0, 3), days(0, 3, { domain: 'item.genre' }), days(0, 3, { domain: 'user' })];
  const answers = await Promise.all(inputs.map(asked().durable));
  const before = await rows();

  const second = await startServer({ database: log.server.database });
  try {
    const other = askCharts(second, log.shop.name);
    expect(await Promise.all(inputs.map(other.durable))).toEqual(answers);
    expect(await rows()).toEqual(before);

    const both = async (input, expected) => {
      for (const server of [second, log.server]) {
        // A write through a server makes it catch up.
        await server.data(`mutation { eventsDelete(dataset: "${log.shop.name}", ids: ["none"]) { count } }`);
        expect(await askCharts(server, log.shop.name).durable(input)).toEqual(expected);
      }
    };
    await log.merge('visitor', 'ann');
    await both(inputs[2], [{ key: 'ann', periods: 2 }]);
    await both(days(1, 2, { where: [user('visitor')] }), [{ key: 'y', periods: 1 }]);

    const file = save(`user,item,time\n${[0, 0, 2].map((day) => `cy,y,${dayOf(day)}`).join('\n')}`);
    expect(await log.server.cli(['import', file, '--dataset', log.shop.name])).toMatchObject({ code: 0 });
    await both(inputs[0], [{ key: 'y', periods: 3 }]);
    const { id } = await log.server.db.prisma.import.findFirstOrThrow({
      where: { datasetId: log.shop.dataset.id },
    });
    expect(await log.server.cli(['imports', 'undo', String(id), '--dataset', log.shop.name])).toMatchObject({
      code: 0,
    });
    await both(inputs[0], answers[0]);
  } finally {
    await second.stop();
  }
}, 60_000);

test('queries and writes at once end in the right answer', async () => {
  const all = Array.from({ length: 30 }, (_, index) =>
    on((index * 7) % 10, 'ann', `i${index % 4}`, { weight: 1 + index }),
  );
  await Promise.all(
    all.flatMap((event, index) => [log.record(event), asked().durable(days(index % 5, 5 + (index % 6)))]),
  );
  const facts = all.map(({ entities, time, weight }) => ({
    keys: { item: entities[1].key },
    time: Date.parse(time),
    weight,
  }));
  expect(await asked().durable(days(0, 10))).toEqual(durableOf(chartsOf(facts, days(0, 10)), 0.01));
  const stored = await rows();
  expect(stored.filter(({ first }, index) => index > 0 && first < stored[index - 1].end)).toEqual([]);
});

test('the tables hold no key, level off under distinct questions, and go with their dataset', async () => {
  const { sql } = log.server.db;
  const bystander = await createShop(log.server);
  await log.upsert({ ...item('secret-item'), attributes: { genre: ['secret-genre'] } });
  await log.record(on(0, 'secret-user', 'secret-item'));
  for (let k = 1; k <= 70; k++) await asked().durable(days(0, 1, { k }));
  for (const domain of ['item', 'item.genre'])
    expect(await asked().durable(days(0, 1, { domain, where: [user('secret-user')] }))).toHaveLength(1);
  expect(await rows()).toHaveLength(64);
  const all = await sql`SELECT * FROM chart_snapshot JOIN chart_series ON series = digest`;
  expect(JSON.stringify(all)).not.toMatch(/secret/);

  await bystander.change('datasetDelete', {});
  expect(await rows()).toHaveLength(64);
  await log.shop.change('datasetDelete', {});
  expect(await sql`SELECT FROM chart_snapshot`).toHaveLength(all.length - 64);
});
