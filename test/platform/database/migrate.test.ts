import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterEach, expect, test } from '@jest/globals';
import { migrate } from '../../../src/platform/database/migrate.js';
import { readMigrations } from '../../../src/platform/database/readMigrations.js';
import { createTestDatabase } from '../../support/createTestDatabase.js';

const shipped = readMigrations();
const names = shipped.map(({ name }) => name);
const later = (name, script) => ({ name: `9999_${name}`, script, checksum: name });

let database;
const open = async (options = {}) => (database = await createTestDatabase(options)).db.sql;
afterEach(() => database.drop());

async function drift() {
  const program = `import { diffSchema } from './scripts/lib/diffSchema.js';
    process.stdout.write(await diffSchema(process.argv[1]));`;
  const args = ['--input-type=module', '--eval', program, database.url];
  return (await promisify(execFile)(process.execPath, args)).stdout;
}

test('the migrations give exactly the Prisma models (else run `npm run migration -- NAME`)', async () => {
  await open();
  expect(await drift()).toBe('');
});

test('the drift check sees a missing column, a missing index and a changed default', async () => {
  const sql = await open();
  await sql`ALTER TABLE entity DROP label, ALTER hidden SET DEFAULT true; DROP INDEX event_entity_ids_idx`.simple();
  const script = await drift();
  expect(script).toMatch(/ADD COLUMN +"label"/);
  expect(script).toContain('"hidden" SET DEFAULT false');
  expect(script).toContain('CREATE INDEX "event_entity_ids_idx"');
});

test('what the models cannot express is in place', async () => {
  const sql = await open();
  const [row] = await sql`SELECT
    (SELECT cycle FROM pg_sequences WHERE sequencename = 'event_copy_seq'),
    (SELECT collation_name FROM information_schema.columns WHERE table_name = 'entity' AND column_name = 'key')`;
  expect({ ...row }).toEqual({ cycle: true, collation_name: 'C' });
});

test('several callers at once apply each migration once, with the checksum of its file', async () => {
  const sql = await open({ migrated: false });
  const applied = await Promise.all([1, 2, 3, 4].map(() => migrate(sql, 'public')));
  expect(applied.flat().sort()).toEqual(names);

  const history = await sql`SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1`.values();
  const checksumOf = (name) =>
    createHash('sha256')
      .update(readFileSync(`prisma/migrations/${name}/migration.sql`))
      .digest('hex');
  expect([...history]).toEqual(names.map((name) => [name, checksumOf(name)]));
  expect(await migrate(sql, 'public')).toEqual([]);
});

test('a failing migration leaves nothing of itself, and keeps those before it', async () => {
  const sql = await open();
  const good = later('a', 'CREATE TABLE kept ()');
  const bad = later('b', 'CREATE TABLE undone (); SELECT 1 / 0');
  await expect(migrate(sql, 'public', [...shipped, good, bad])).rejects.toThrow('division by zero');
  expect({ ...(await sql`SELECT to_regclass('kept') AS a, to_regclass('undone') AS b`)[0] }).toEqual({
    a: 'kept',
    b: null,
  });
  expect(await migrate(sql, 'public', [...shipped, good, later('b', 'SELECT 1')])).toEqual(['9999_b']);
});

test('a database that is newer than the code is refused', async () => {
  const sql = await open();
  await migrate(sql, 'public', [...shipped, later('future', 'SELECT 1')]);
  await expect(migrate(sql, 'public')).rejects.toThrow(/newer than this version of Meander.*9999_future/);
});

test("another application's schema is refused, and left alone", async () => {
  const sql = await open({ migrated: false });
  await migrate(sql, 'public', [later('shop', 'SELECT 1')]);
  await expect(migrate(sql, 'public')).rejects.toThrow(/another application.*\?schema=meander/);
  expect((await sql`SELECT to_regclass('dataset') AS found`)[0].found).toBeNull();
});

test('a migration that was edited after it was applied is refused', async () => {
  const sql = await open();
  await sql`UPDATE _prisma_migrations SET checksum = 'other' WHERE migration_name = ${names[0]}`;
  await expect(migrate(sql, 'public')).rejects.toThrow(`The migration ${names[0]} differs`);
});
