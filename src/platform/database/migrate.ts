import type { Sql, TransactionSql } from 'postgres';
import { MeanderError } from '../errors/MeanderError.js';
import { type Migration, readMigrations } from './readMigrations.js';

/** The lock that Prisma's own tools take. */
const MIGRATION_LOCK = 72707369;

/** Applies the missing migrations, each in its own transaction, and returns their names. Safe to run twice at once. */
export async function migrate(
  sql: Sql,
  schema: string,
  migrations: Migration[] = readMigrations(),
): Promise<string[]> {
  const applied: string[] = [];
  while ((await findPending(sql, schema, migrations)).length > 0) {
    await sql.begin(async (transaction) => {
      await transaction`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;
      const [next] = await findPending(transaction, schema, migrations);
      if (!next) return;
      await createHistory(transaction, schema);
      await transaction.unsafe(next.script).simple();
      await transaction`
        INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
        VALUES (gen_random_uuid(), ${next.checksum}, ${next.name}, clock_timestamp(), 1)`;
      applied.push(next.name);
    });
  }
  return applied;
}

async function findPending(
  sql: Sql | TransactionSql,
  schema: string,
  migrations: Migration[],
): Promise<Migration[]> {
  const tables = await sql`
    SELECT 1 FROM pg_tables WHERE schemaname = ${schema} AND tablename = '_prisma_migrations'`;
  if (tables.length === 0) return migrations;

  const history = await sql<{ name: string; checksum: string }[]>`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`;
  for (const { name, checksum } of history) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new MeanderError(
        'CONFLICT',
        history.some((row) => row.name === migrations[0]?.name)
          ? `The database is newer than this version of Meander: it has the migration ${name}. Upgrade Meander.`
          : `The schema "${schema}" belongs to another application: it has the migration ${name}. Give Meander its own with ?schema=meander in DATABASE_URL.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new MeanderError(
        'CONFLICT',
        `The migration ${name} differs from the one that was applied to this database. Restore the original file.`,
      );
    }
  }
  return migrations.filter(({ name }) => !history.some((row) => row.name === name));
}

async function createHistory(transaction: TransactionSql, schema: string): Promise<void> {
  // IF NOT EXISTS would still need the right to create schemas.
  const schemas = await transaction`SELECT 1 FROM pg_namespace WHERE nspname = ${schema}`;
  if (schemas.length === 0) await transaction`CREATE SCHEMA ${transaction(schema)}`;
  await transaction`
    CREATE TABLE IF NOT EXISTS _prisma_migrations (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`;
}
