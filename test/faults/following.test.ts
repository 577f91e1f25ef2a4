import { expect, test } from '@jest/globals';
import { jobClient } from '../support/jobClient.js';
import { expectAlike } from '../support/ranking/expectAlike.js';
import { waitUntil } from '../support/waitUntil.js';
import { Link } from './Link.js';
import { eventOf, shopAt } from './shop.js';
import { useServers } from './useServers.js';

const servers = useServers();

/** The follower runs the usual code. The writer loads the dataset only when it is asked, and so gives rebuilt answers. */
async function startPair() {
  const database = await servers.database();
  const link = await new Link(database).up();
  const [first, second] = await Promise.all([
    servers.start({ database }),
    servers.start({ database, env: { DATABASE_URL: link.url } }),
  ]);
  const [writer, follower] = [await shopAt(first).create(), shopAt(second)];
  await follower.rank('u1');
  return { link, writer, follower, sql: database.db.sql };
}

test('no event is missed when a write that began first commits last, and no notification arrives', async () => {
  const { link, writer, follower, sql } = await startPair();
  link.dropsNotifications = true;
  await sql`
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END $$;
    CREATE TRIGGER hold BEFORE INSERT ON event FOR EACH ROW WHEN (NEW.weight = 2) EXECUTE FUNCTION hold()`.simple();

  let slow;
  await sql.begin(async (holder) => {
    await holder`SELECT pg_advisory_xact_lock(1)`;
    slow = writer.record([eventOf('first', 'i1', { weight: 2 })]);
    await waitUntil(
      async () =>
        (
          await sql`SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`
        ).length > 0,
    );
    await writer.record([eventOf('second', 'i2')]);
    await waitUntil(() => follower.knows('second'));
    expect(await follower.knows('first')).toBe(false);
  });
  await slow;
  await waitUntil(() => follower.knows('first'));
  expectAlike(await follower.rank('first'), await writer.rank('first'));
  expect(link.droppedNotifications).toBeGreaterThan(0);
});

test('a server that finds its changes pruned loads again, and misses neither an event nor an erasure', async () => {
  const { link, writer, follower, sql } = await startPair();
  link.down();
  await writer.record([eventOf('pruned', 'i1')]);
  await writer.erase('u2');
  await sql`DELETE FROM change`;
  await writer.record([eventOf('listed', 'i1')]);
  await link.up();
  await waitUntil(async () => (await follower.tryRank('listed')).data?.recommend.unknown.length === 0);
  expect([await follower.knows('pruned'), await follower.knows('u2')]).toEqual([true, false]);
  expectAlike(await follower.rank('u1'), await writer.rank('u1'));
});

test('a server limited to some datasets ranks and runs jobs for those alone, and leaves the rest to others', async () => {
  const limited = await servers.start({ env: { MEANDER_DATASETS: 'shop, later' } });
  const [shop, other] = [await shopAt(limited).create(), await shopAt(limited, 'other').create()];
  expect(await shop.knows('u1')).toBe(true);
  expect((await other.tryRank('u1')).errors).toMatchObject([
    { message: expect.stringContaining('MEANDER_DATASETS'), extensions: { code: 'NOT_FOUND' } },
  ]);

  const jobs = jobClient(limited);
  const log = 'user,item\nimported,i1\n';
  const [theirs, ours] = [await jobs.startImport('other', log), await jobs.startImport('later', log)];
  expect(await jobs.finished(ours)).toMatchObject({ state: 'SUCCEEDED' });
  expect(await jobs.job(theirs)).toMatchObject({ state: 'QUEUED' });

  const unlimited = await servers.start({ database: limited.database });
  expect(await jobs.finished(theirs)).toMatchObject({ state: 'SUCCEEDED' });
  expect(await shopAt(unlimited, 'other').knows('imported')).toBe(true);
  expect(await limited.db.sql`SELECT FROM public_queue.job`).toHaveLength(0);
});
