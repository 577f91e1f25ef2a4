import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { Compute } from '../../../src/compute/Compute.js';
import { createDataset } from '../../../src/features/datasets/createDataset.js';
import { recordEvents } from '../../../src/features/events/recordEvents.js';
import { catchUp } from '../../../src/features/live/catchUp.js';
import { knownIds } from '../../../src/features/live/knownIds.js';
import { loadReplica } from '../../../src/features/live/store/loadReplica.js';
import { eraseEntity } from '../../../src/features/privacy/eraseEntity.js';
import { mergeUser } from '../../../src/features/privacy/mergeUser.js';
import { loadErasures } from '../../../src/features/privacy/store/loadErasures.js';
import { createTestDatabase, type TestDatabase } from '../../support/createTestDatabase.js';
import { storedEvents } from '../../support/storedEvents.js';

let database: TestDatabase;
beforeAll(async () => void (database = await createTestDatabase()));
afterAll(() => database.drop());

const bought = (user: string, item: string, time: string) => ({
  entities: [
    { domain: 'user', key: user },
    { domain: 'item', key: item },
  ],
  time: new Date(time),
});

test.each([
  ['has seen', true],
  ['has yet to see', false],
])('ids from a replica that %s an erasure and a merge are right', async (name, isCurrent) => {
  const { db } = database;
  const roles = { userDomain: 'user', itemDomain: 'item' };
  const dataset = await createDataset(db, { name, domains: ['user', 'item'], ...roles });
  const [past, soon] = ['2020-01-01T00:00:00.000Z', new Date(Date.now() + 3_600_000).toISOString()];
  await recordEvents(
    db,
    dataset,
    ['erased', 'visitor', 'member'].map((user) => bought(user, 'tea', past)),
  );
  const replica = await loadReplica(db, dataset, new Compute(0), pino({ enabled: false }));
  await catchUp(db, replica);

  await eraseEntity(db, dataset, { domain: 'user', key: 'erased' });
  await mergeUser(db, dataset, 'visitor', 'member');
  if (isCurrent) await catchUp(db, replica);
  const member = { domainId: dataset.loggedDomains[0].id, key: 'member' };
  const erasures = await loadErasures(db, dataset);
  expect(knownIds(replica, [member], erasures)).toEqual([isCurrent ? expect.any(Number) : null]);

  const events = [
    bought('erased', 'jam', past),
    bought('erased', 'jam', soon),
    bought('visitor', 'jam', past),
  ];
  expect(await recordEvents(db, dataset, events, replica)).toBe(2);
  expect(await storedEvents(db, name)).toEqual([
    `item=jam user=erased ${soon}`,
    `item=jam user=member ${past}`,
    `item=tea user=member ${past}`,
    `item=tea user=member ${past}`,
  ]);
});

test('after a failover that lost an entity, its id is not taken from memory', async () => {
  const { db } = database;
  const dataset = await createDataset(db, { name: 'failover', domains: ['user', 'item'] });
  const event = bought('lost', 'tea', '2020-01-01T00:00:00.000Z');
  await recordEvents(db, dataset, [event]);
  const replica = await loadReplica(db, dataset, new Compute(0), pino({ enabled: false }));
  await catchUp(db, replica);

  await db.sql`DELETE FROM event WHERE dataset_id = ${dataset.id}`;
  await db.sql`DELETE FROM entity WHERE key = 'lost'`;
  replica.databaseStart! -= 1;
  await recordEvents(db, dataset, [event], replica);
  expect(await storedEvents(db, 'failover')).toEqual(['item=tea user=lost 2020-01-01T00:00:00.000Z']);
});
