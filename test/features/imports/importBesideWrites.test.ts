import { expect, test } from '@jest/globals';
import { deleteEventType } from '../../../src/features/datasets/deleteEventType.js';
import { saveEventType } from '../../../src/features/datasets/saveEventType.js';
import { countEvents } from '../../../src/features/datasets/store/countEvents.js';
import { fingerprintOfId } from '../../../src/features/events/fingerprintOfId.js';
import { recordEvents } from '../../../src/features/events/recordEvents.js';
import { eraseEntity } from '../../../src/features/privacy/eraseEntity.js';
import { mergeUser } from '../../../src/features/privacy/mergeUser.js';
import { waitUntil } from '../../support/waitUntil.js';
import { useImports } from './useImports.js';
import { whileBlocked } from './whileBlocked.js';

const it = useImports();
const year = (number) => `${number}-01-01T00:00:00.000Z`;
const keyCount = (key) => it.db.prisma.entity.count({ where: { key } });
const erase = async (key) => eraseEntity(it.db, await it.dataset(), { domain: 'user', key });
const record = async (user, item, time) => {
  const entities = Object.entries({ user, item }).map(([domain, key]) => ({ domain, key }));
  return recordEvents(it.db, await it.dataset(), [{ entities, time: new Date(year(time)) }]);
};

/** Holds an import of `rows` at its labels, when its events are inserted but not committed. */
async function loadWhile(rows, meanwhile) {
  await it.load('user,item\nfirst,held\n');
  const content = `user,item,time,kind,title\nfirst,held,2019,,Label\n${rows}`;
  const lock = `SELECT FROM entity WHERE key = 'held' FOR UPDATE`;
  return whileBlocked(
    it.db,
    lock,
    () => it.load(content, { label: 'title', type: 'kind', append: true }),
    meanwhile,
  );
}
const others = async () => (await it.events()).filter((event) => !event.includes('held'));

test('a row matches the same event recorded live', async () => {
  await it.load('user,item\nu,b\n');
  await record('u', 'a', 2021);
  expect(await it.load('user,item,time\nu,a,2021\nu,a,2021\n')).toMatchObject({
    addedCount: 1,
    alreadyThereCount: 1,
  });
});

test("an erased person's past stays out, with every key that only it names", async () => {
  const file = 'user,item,time\ngone,a,2020\ngone,a,\nstays,a,2020\n';
  await it.load(file);
  await erase('gone');
  expect(await it.load(`${file}gone,theirs,2021\n`)).toMatchObject({
    addedCount: 0,
    alreadyThereCount: 1,
    erasedCount: 3,
  });
  expect([await keyCount('gone'), await keyCount('theirs')]).toEqual([0, 0]);

  const later = new Date(Date.now() + 60_000).toISOString();
  await it.load(`user,item,time\ngone,a,${year(2020)}\ngone,b,${later}\n`);
  expect(await it.events()).toEqual([`item=a user=stays ${year(2020)}`, `item=b user=gone ${later}`]);
});

test("an old export's visitor is the user that it became", async () => {
  const file = 'user,item,time\nvisitor,a,2020\n';
  await it.load(file);
  await mergeUser(it.db, await it.dataset(), 'visitor', 'u');
  expect(await it.load(`${file}visitor,b,2021\n`)).toMatchObject({ addedCount: 1, alreadyThereCount: 1 });
  expect(await it.events()).toEqual([`item=a user=u ${year(2020)}`, `item=b user=u ${year(2021)}`]);
});

test('live writes go on during an import, even of its new keys', async () => {
  await loadWhile('new,a,2020,,\n', async () => {
    await record('new', 'a', 2021);
    expect(await others()).toEqual([`item=a user=new ${year(2021)}`]);
  });
  expect(await others()).toEqual([`item=a user=new ${year(2020)}`, `item=a user=new ${year(2021)}`]);
  expect(await countEvents(it.db, (await it.dataset()).id)).toBe(4);
});

const recordWithId = async (id, user) =>
  recordEvents(it.db, await it.dataset(), [{ id, entities: [{ domain: 'user', key: user }] }]);

test('a write of an id that an import is adding waits alone', async () => {
  await it.load('user,item\nfirst,held\n');
  let same!: Promise<number>;
  await whileBlocked(
    it.db,
    `SELECT FROM entity WHERE key = 'held' FOR UPDATE`,
    () => it.load('user,item,id,title\nfirst,held,x,Label\n', { id: 'id', label: 'title', append: true }),
    async () => {
      const dataset = await it.dataset();
      const send = (id) => recordEvents(it.db, dataset, [{ id, entities: [{ domain: 'user', key: 'u' }] }]);
      same = send('x');
      expect(await send('y')).toBe(1);
    },
  );
  expect(await same).toBe(0);
  expect(await others()).toEqual([expect.stringContaining('id=y')]);
});

test("a write gives way to a holder of the dataset's row that wants its id", async () => {
  await it.load('user,item\nfirst,held\n');
  const { id } = await it.dataset();
  const { writing } = await it.db.sql.begin(async (replacing) => {
    await replacing`SELECT FROM dataset WHERE id = ${id} FOR NO KEY UPDATE`;
    const writing = recordWithId('x', 'u');
    const waiting = () =>
      it.db.sql`SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await waitUntil(async () => (await waiting()).count > 0);
    await replacing`
      INSERT INTO event (dataset_id, fingerprint, copy, weight, entity_ids, external_id)
      VALUES (${id}, ${fingerprintOfId('x')}, 0, 1, '{}', 'x')`;
    return { writing };
  });
  expect(await writing).toBe(0);
});

test('an erasure and a merge during an import apply to its rows', async () => {
  const summary = await loadWhile('racing,a,2020,buy,\nvisitor,b,2020,buy,\n', async () => {
    await erase('racing');
    await mergeUser(it.db, await it.dataset(), 'visitor', 'u');
  });
  expect(summary).toMatchObject({ addedCount: 2, erasedCount: 1 });
  expect(await others()).toEqual([`item=b user=u ${year(2020)} type=buy`]);
  expect(await keyCount('racing')).toBe(0);
});

const buy = { name: 'Buy', weight: 5, effect: 'COUNT' } as const;

test('a type that is saved during an import does not wait for it, and is not overwritten', async () => {
  const loading = loadWhile('u,a,2020,buy,\n', async () => saveEventType(it.db, await it.dataset(), buy));
  await expect(loading).rejects.toThrow('"buy" was created while this import ran');
  expect(await others()).toEqual([]);
  expect((await it.dataset()).eventTypes).toMatchObject([buy]);
});

test('no event is left with a type that was deleted during its import', async () => {
  await it.load('user,item\n');
  await saveEventType(it.db, await it.dataset(), buy);
  const loading = loadWhile('u,a,2020,buy,\n', async () => deleteEventType(it.db, await it.dataset(), 'buy'));
  await expect(loading).rejects.toThrow('was deleted while this import ran');
  expect(await others()).toEqual([]);
});

test('merges do not make an import start again, and their rows are still matched', async () => {
  await it.load('user,item,time\nfirst,held,2018\nu,a,2020\n');
  const phases = [];
  const content =
    'user,item,time,title\nfirst,held,2019,Label\nvisitor,a,2020,\nvisitor,b,2020,\nu,c,2020,\n';
  const summary = await whileBlocked(
    it.db,
    `SELECT FROM entity WHERE key = 'held' FOR UPDATE`,
    () => it.load(content, { label: 'title' }, { onProgress: ({ phase }) => phases.push(phase) }),
    async () => mergeUser(it.db, await it.dataset(), 'visitor', 'u'),
  );
  expect(phases.filter((phase) => phase === 'saving')).toHaveLength(1);
  expect(summary).toMatchObject({ addedCount: 3, alreadyThereCount: 1 });
  expect(await others()).toEqual(['a', 'b', 'c'].map((item) => `item=${item} user=u ${year(2020)}`));
});
