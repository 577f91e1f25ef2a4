import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { resolveEntities } from '../../../src/features/entities/store/resolveEntities.js';
import { insertEvents } from '../../../src/features/events/store/insertEvents.js';
import { Race } from '../../../src/features/privacy/retryAfterRace.js';
import { loadErasures } from '../../../src/features/privacy/store/loadErasures.js';
import { eventOf, item, type Log, useLog, user } from '../../support/useLog.js';

let log: Log;
let ann: string;
useLog((fresh) => ([log, ann] = [fresh, `ann-${randomUUID()}`]));

const past = { time: '2020-01-01T00:00:00Z' };

async function tablesHolding(text: string): Promise<string[]> {
  const { sql } = log.server.db;
  const holding = [];
  for (const {
    name,
  } of await sql`SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`) {
    const rows = await sql`SELECT FROM ${sql(name)} AS whole WHERE strpos(whole::text, ${text}) > 0`;
    if (rows.count > 0) holding.push(name);
  }
  return holding;
}

async function importCsv(...lines: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'meander-'));
  try {
    await writeFile(join(folder, 'log.csv'), lines.join('\n'));
    const result = await log.server.cli(['import', join(folder, 'log.csv'), '--dataset', log.shop.name]);
    if (result.code !== 0) throw new Error(result.stderr);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function exportOf(entity: object) {
  const query = `query ($dataset: String!, $entity: EntityRefInput!) {
    entityExport(dataset: $dataset, entity: $entity) { entity { key label attributes } mergedKeys events { id entities { key } } }
  }`;
  return (await log.server.data(query, { dataset: log.shop.name, entity })).entityExport;
}

test('an erased key remains in no table, whatever is sent again', async () => {
  const visitor = `${ann}-phone`;
  const events = [
    eventOf(ann, 'tea', past),
    eventOf(ann, 'jam', { id: `${ann}:1` }),
    eventOf(ann, 'oil', { time: new Date(Date.now() + 3600_000) }),
    eventOf(visitor, 'rye', past),
  ];
  const profile = { ...user(ann), label: `Dear ${ann}`, attributes: { mail: `${ann}@example.com` } };
  await log.record(...events, eventOf('bob', 'tea'));
  await log.upsert(profile);
  await log.merge(visitor, ann);
  await log.shop.change('biasSave', { input: { name: 'curator', entities: [user(ann)], strength: 0.1 } });
  const rules = { pins: [{ key: visitor, position: 1 }] };
  await log.shop.change('recommenderUpdate', { recommender: 'users', input: { rules } });
  expect(await tablesHolding(ann)).toEqual(['bias', 'entity', 'event', 'recommender_version']);

  expect(await log.erase(user(ann))).toBe(1);
  expect((await log.changes()).at(-1)).toMatchObject({
    settings: true,
    entityIds: { length: 2 },
    removed: { length: 4 },
  });
  expect(await log.record(...events)).toBe(0);
  expect(await log.attempt('entitiesUpsert', { entities: [profile, user('bob')] })).toMatchObject({
    count: 1,
    skippedCount: 1,
  });
  expect((await log.refusal('userMerge', { visitor, user: ann })).code).toBe('NOT_FOUND');
  expect((await log.refusal('userMerge', { visitor: 'bob', user: ann })).field).toBe('user');
  await log.expectChangesToReplay();
  await importCsv(
    'user,item,time',
    `${ann},tea,${past.time}`,
    `${visitor},rye,${past.time}`,
    `cy,tea,${past.time}`,
  );
  await importCsv('user,item', `${ann},tea`, 'di,tea');
  expect(await log.stored()).toEqual(['bob tea', 'cy tea', 'di tea']);
  expect(await tablesHolding(ann)).toEqual([]);
  expect(await exportOf(user(ann))).toBeNull();
});

test('a person who comes back starts afresh', async () => {
  await log.record(eventOf(ann, 'tea', past));
  await log.upsert({ ...user(ann), label: 'Ann' });
  await log.erase(user(ann));
  expect(
    await log.record(eventOf(ann, 'tea', past), eventOf(ann, 'jam'), { entities: [item(ann)], ...past }),
  ).toBe(2);
  await log.upsert({ ...user(ann), attributes: { age: 30 } });
  expect(await log.entity(user(ann))).toEqual({ label: null, attributes: { age: 30 }, hidden: false });
  expect(await log.stored()).toEqual([ann, `${ann} jam`]);
});

test('an unknown key can be erased ahead of its events, and restored to the catalogue on purpose', async () => {
  expect(await log.erase(item('tea'))).toBe(0);
  expect(await log.record(eventOf(ann, 'tea', past))).toBe(0);
  expect(await log.write('entitiesUpsert', { entities: [item('tea')], restoreErased: true })).toBe(1);
  expect(await log.keys('item')).toEqual(['tea']);
});

test('a merge moves past and late events, and an export that overlaps them adds nothing', async () => {
  await log.record(
    eventOf('v', 'tea', past),
    eventOf('v', 'jam', { id: 'e1', time: '2021-01-01T00:00:00Z' }),
  );
  await log.upsert(
    { ...user('v'), label: 'Visitor', attributes: { age: 1, city: 'Oslo' } },
    { ...user(ann), attributes: { age: 30 } },
  );
  expect(await log.merge('v', ann)).toBe(2);
  expect(await log.merge('v', ann)).toBe(0);
  expect(await log.record(eventOf('v', 'oil'), eventOf('v', 'jam', { id: 'e1' }))).toBe(1);
  await log.expectChangesToReplay();
  await importCsv('user,item,time', `v,tea,${past.time}`);
  expect(await log.keys('user')).toEqual([ann]);
  const named = (id: string | null, key: string) => ({ id, entities: [{ key: ann }, { key }] });
  expect(await exportOf(user('v'))).toEqual({
    entity: { key: ann, label: 'Visitor', attributes: { age: 30, city: 'Oslo' } },
    mergedKeys: ['v'],
    events: [named(null, 'oil'), named('e1', 'jam'), named(null, 'tea')],
  });
});

test('merges make no chains and no cycles', async () => {
  await log.merge('a', 'b');
  await log.merge('b', 'c');
  await log.merge('d', 'a');
  await log.record(eventOf('a', 'tea'), eventOf('b', 'tea'), eventOf('d', 'tea'));
  expect(await log.stored()).toEqual(['c tea', 'c tea', 'c tea']);
  expect(await log.refusal('userMerge', { visitor: 'c', user: 'a' })).toMatchObject({
    code: 'CONFLICT',
    field: 'user',
  });
  expect(await log.refusal('userMerge', { visitor: 'a', user: 'e' })).toMatchObject({
    code: 'CONFLICT',
    field: 'visitor',
  });
  expect((await log.refusal('userMerge', { visitor: 'c', user: 'c' })).code).toBe('BAD_USER_INPUT');
  expect(await log.erase(user('a'))).toBe(1);
  expect(await log.stored()).toEqual([]);
});

test('a write that looked up its entities before an erasure or a merge stores nothing stale', async () => {
  const { db } = log.server;
  const { dataset } = log.shop;
  const keys = [ann, 'v'].map((key) => ({ domainId: dataset.loggedDomains[0].id, key }));
  const erasures = await loadErasures(db, dataset);
  const ids = await resolveEntities(db, dataset, keys, erasures);
  await log.erase(user(ann));
  await log.merge('v', 'bob');
  for (const id of ids) {
    const row = { id: null, fingerprint: randomUUID(), fact: [[id], 0, 1, null, null] as const };
    await expect(
      insertEvents(db, dataset.id, [row], { erasures, entityIds: [id], isShared: false }),
    ).rejects.toBeInstanceOf(Race);
  }
  expect(await resolveEntities(db, dataset, [keys[0]], erasures)).toEqual([0]);
  expect(await tablesHolding(ann)).toEqual([]);
  await log.record(eventOf(ann, 'tea'));
  expect(await resolveEntities(db, dataset, [keys[0]], erasures)).toEqual([0]);
  expect(await log.stored()).toEqual([`${ann} tea`]);
});

test('writes of every kind race with erasures and merges, and leave nothing behind', async () => {
  const people = Array.from({ length: 12 }, (_, n) => n);
  const batch = (round: number) =>
    people.flatMap((n) => [
      eventOf(`${ann}${n}`, `i${round}`, past),
      eventOf(`v${n}`, 'tea', { id: `${round} ${n}` }),
    ]);
  const writes = people.flatMap((n) => [
    () => log.record(...batch(n)),
    () => log.record(...batch(n).reverse()),
    () =>
      log.upsert(
        ...people.flatMap((m) => [`${ann}${m}`, `v${m}`]).map((key) => ({ ...user(key), label: `${n}` })),
      ),
    () => log.write('eventsDelete', { ids: ['none', `${n} 0`] }),
    () => log.erase(user(`${ann}${n}`)),
    () => log.merge(`v${n}`, 'bob'),
  ]);
  const [shuffled] = fc.sample(fc.shuffledSubarray(writes, { minLength: writes.length }), {
    seed: 3,
    numRuns: 1,
  });
  const worker = async () => {
    while (shuffled.length > 0) await shuffled.pop()!();
  };
  await Promise.all(Array.from({ length: 8 }, worker));
  const stored = await log.stored();
  expect(new Set(stored)).toEqual(new Set(['bob tea']));
  expect(stored.length).toBeGreaterThanOrEqual(12 * 11);
  expect(await tablesHolding(ann)).toEqual([]);
  await log.expectChangesToReplay();
});

test('a change to very many events asks for a rebuild', async () => {
  await log.record({ entities: [user('v')] });
  const { id } = log.shop.dataset;
  await log.server.db.sql`
    WITH copies AS (
      INSERT INTO event (dataset_id, fingerprint, time, weight, entity_ids)
      SELECT dataset_id, fingerprint, time, weight, entity_ids FROM event, generate_series(1, 100000) WHERE dataset_id = ${id}
    )
    SELECT append_change(${id}, '{"rebuild": true}', 100000)`;
  const rebuild = { rebuild: true, entityIds: [expect.any(Number), expect.any(Number)] };
  expect(await log.merge('v', ann)).toBe(100_001);
  expect((await log.changes()).at(-1)).toEqual(rebuild);
  await expect(exportOf(user(ann))).rejects.toThrow(/LIMIT_EXCEEDED/);
  await log.erase(user(ann));
  expect((await log.changes()).at(-1)).toEqual(rebuild);
  expect((await log.shop.read()).eventCount).toBe(0);
}, 60_000);
