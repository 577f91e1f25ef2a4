import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { appendChange } from '../../../src/features/changes/store/appendChange.js';
import { openDatabase } from '../../../src/platform/database/openDatabase.js';
import { createTestDatabase } from '../../support/createTestDatabase.js';
import { waitUntil } from '../../support/waitUntil.js';

const dataDir = join(process.env.MEANDER_DATA_DIR, 'never-made');
const opened = [];
let database;

beforeEach(async () => (database = await createTestDatabase({ migrated: false })));
afterEach(async () => {
  await Promise.all(opened.splice(0).map((db) => db.close()));
  await database.drop();
});

async function open(databaseUrl) {
  const db = await openDatabase({ databaseUrl, dataDir });
  opened.push(db);
  return db;
}

const endOtherSessions = () => database.db.sql`
  SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid()`;

test('schemas keep installations apart for both clients, and the data folder is not touched', async () => {
  const [one, two] = await Promise.all([
    open(`${database.url}&schema=My-Schema&connection_limit=3&pool_timeout=5`),
    open(`${database.url}&schema=other`),
  ]);
  await one.prisma.$transaction(async (transaction) => {
    const { id } = await transaction.dataset.create({ data: { name: 'a', timeZone: 'UTC' } });
    await transaction.domain.create({ data: { datasetId: id, name: 'user', role: 'USER' } });
    await appendChange(transaction, id, {});
  });
  expect(await one.sql`SELECT 1 FROM change`).toHaveLength(1);
  expect(await two.sql`SELECT 1 FROM change`).toHaveLength(0);
  expect(await two.prisma.dataset.count()).toBe(0);
  expect(await database.db.sql`SELECT 1 FROM pg_tables WHERE schemaname = 'public'`).toHaveLength(0);
  expect(existsSync(dataDir)).toBe(false);
});

test("both clients agree on times, whatever the server's zone and date style", async () => {
  const name = database.db.sql(database.db.sql.options.database);
  await database.db.sql`ALTER DATABASE ${name} SET timezone = 'Asia/Kolkata'`;
  await database.db.sql`ALTER DATABASE ${name} SET datestyle = 'German'`;
  const db = await open(database.url);
  const createdAt = new Date('2020-03-04T05:06:07.089Z');
  await db.prisma.dataset.create({ data: { name: 'a', timeZone: 'UTC', createdAt } });
  expect(+(await db.sql`SELECT created_at FROM dataset`)[0].created_at).toBe(+createdAt);
  expect(+(await db.prisma.dataset.findFirstOrThrow()).createdAt).toBe(+createdAt);
});

test('sslmode=prefer works with a server that has no TLS', async () => {
  const db = await open(database.url.replace('sslmode=disable', 'sslmode=prefer'));
  expect(await db.prisma.dataset.count()).toBe(0);
});

test('both clients outlive lost connections, idle or in a transaction', async () => {
  const db = await open(database.url);
  const queryBoth = async () => {
    expect(await db.prisma.dataset.count()).toBe(0);
    expect(await db.sql`SELECT 1 FROM dataset`).toHaveLength(0);
  };
  const bothAnswer = () =>
    queryBoth().then(
      () => true,
      () => false,
    );
  await queryBoth();
  await endOtherSessions();
  await waitUntil(bothAnswer);

  const interrupted = [
    () =>
      db.prisma.$transaction(async (transaction) => {
        await transaction.dataset.create({ data: { name: 'a', timeZone: 'UTC' } });
        await endOtherSessions();
      }),
    () =>
      db.sql.begin(async (transaction) => {
        await transaction`INSERT INTO dataset (name, time_zone) VALUES ('a', 'UTC')`;
        await endOtherSessions();
      }),
  ];
  for (const write of interrupted) {
    await expect(write()).rejects.toBeDefined();
    await waitUntil(bothAnswer);
  }
});

test('notices are not printed', async () => {
  const log = jest.spyOn(console, 'log');
  await (
    await open(database.url)
  ).sql`DROP TABLE IF EXISTS absent`;
  expect(log).not.toHaveBeenCalled();
  log.mockRestore();
});

test('an unreachable database is named, without its password', async () => {
  const error = await open(`postgresql://someone:hunter2@localhost/shop?host=${dataDir}`).catch((e) => e);
  expect(error.code).toBe('UNAVAILABLE');
  expect(error.message).toMatch(
    /Cannot reach the database "shop" at .*never-made.* as "someone".*DATABASE_URL/,
  );
  expect(error.message).not.toContain('hunter2');
});

test('a missing database, one not in UTF-8, and bad parameters are refused by name', async () => {
  const named = (name) => database.url.replace(/\/test_\w+/, `/${name}`);
  await expect(open(named('absent'))).rejects.toThrow('database "absent" does not exist');
  await database.db.sql`CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`;
  await expect(open(named('latin'))).rejects.toThrow('encoded in LATIN1');
  await expect(open(`${database.url}&schema=a"b`)).rejects.toThrow('The schema in DATABASE_URL');
  await expect(open(`${database.url}&connection_limit=x`)).rejects.toThrow('The connection_limit');
});
