import { pipeline } from 'node:stream/promises';
import type { TransactionSql } from 'postgres';
import type { Database } from '../../platform/database/Database.js';
import { readMigrations } from '../../platform/database/readMigrations.js';

export interface Table {
  table: string;
  columns: string[];
}

/** Passing state, which means nothing to another installation. Every other table that a migration creates is kept. */
const leftOut = ['change', 'session', 'stored_file', 'file_chunk'];
const keptRows: Record<string, string> = { job: 'finished_at IS NOT NULL' };

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const backupStore = {
  /** For as long as the caller reads, on one snapshot. */
  inSnapshot: <Result>({ sql }: Database, read: (sql: TransactionSql) => Promise<Result>): Promise<Result> =>
    sql.begin('isolation level repeatable read read only', read),

  inTransaction: <Result>(
    { sql }: Database,
    write: (sql: TransactionSql) => Promise<Result>,
  ): Promise<Result> => sql.begin(write),

  async migrations(sql: TransactionSql): Promise<string[]> {
    const rows = await sql<
      { name: string }[]
    >`SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1`;
    return rows.map((row) => row.name);
  },

  /** Each comes after those that it refers to. */
  async tables(sql: TransactionSql): Promise<Table[]> {
    // The schema may hold another application's tables too.
    const own = readMigrations()
      .flatMap(({ script }) =>
        [...script.matchAll(/(?:CREATE TABLE|RENAME TO) "(\w+)"/g)].map(([, name]) => name),
      )
      .filter((name) => !leftOut.includes(name));
    const rows = await sql<(Table & { parents: string[] })[]>`
      SELECT relname AS table,
        ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns,
        ARRAY(SELECT parent.relname::text FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid WHERE conrelid = class.oid) AS parents
      FROM pg_class class JOIN pg_namespace space ON space.oid = relnamespace
      WHERE nspname = current_schema() AND relkind = 'r' AND relname = ANY(${own}::text[]) ORDER BY relname`;
    const ordered = new Map<string, Table>();
    const visit = ({ table, columns, parents }: (typeof rows)[number]): void => {
      for (const parent of rows) if (parent.table !== table && parents.includes(parent.table)) visit(parent);
      ordered.set(table, { table, columns });
    };
    rows.forEach(visit);
    return [...ordered.values()];
  },

  /** In PostgreSQL's text format, which every version reads. */
  read: (sql: TransactionSql, { table, columns }: Table): Promise<AsyncIterable<Buffer>> =>
    sql
      .unsafe(
        `COPY (SELECT ${columns.map(quoted).join()} FROM ${quoted(table)} WHERE ${keptRows[table] ?? true}) TO STDOUT`,
      )
      .readable(),

  async write(sql: TransactionSql, { table, columns }: Table, rows: AsyncIterable<string>): Promise<void> {
    await pipeline(
      rows,
      await sql.unsafe(`COPY ${quoted(table)} (${columns.map(quoted).join()}) FROM STDIN`).writable(),
    );
  },

  /** Keeps all others out until the commit, and says whether the tables are empty. */
  async lockIfEmpty(sql: TransactionSql, tables: Table[]): Promise<boolean> {
    const names = tables.map(({ table }) => quoted(table));
    await sql.unsafe(`LOCK ${names.join()}`);
    return (
      (await sql.unsafe(names.map((name) => `(SELECT FROM ${name} LIMIT 1)`).join(' UNION ALL '))).length ===
      0
    );
  },

  /** Ids are never reused, even those of rows that are gone. */
  async sequences(sql: TransactionSql, tables: Table[]): Promise<Record<string, number>> {
    const rows = await sql<{ name: string; value: string }[]>`
      SELECT sequencename AS name, last_value AS value FROM pg_sequences
      JOIN pg_namespace space ON nspname = schemaname
      JOIN pg_class sequence ON sequence.relname = sequencename AND sequence.relnamespace = space.oid
      JOIN pg_depend ON objid = sequence.oid AND classid = 'pg_class'::regclass
      JOIN pg_class owner ON owner.oid = refobjid AND owner.relname = ANY(${tables.map(({ table }) => table)}::text[])
      WHERE schemaname = current_schema() AND last_value IS NOT NULL`;
    return Object.fromEntries(rows.map(({ name, value }) => [name, Number(value)]));
  },

  async setSequences(sql: TransactionSql, values: Record<string, number>): Promise<void> {
    for (const [name, value] of Object.entries(values))
      await sql`SELECT setval(${quoted(name)}::regclass, ${value})`;
  },

  async analyze(sql: TransactionSql, tables: Table[]): Promise<void> {
    await sql.unsafe(`ANALYZE ${tables.map(({ table }) => quoted(table)).join()}`);
  },

  async count(sql: TransactionSql): Promise<{ datasetCount: number; eventCount: number }> {
    const [{ datasets, events }] = await sql<Record<string, string>[]>`
      SELECT count(*) AS datasets, coalesce(sum(event_count), 0) AS events FROM dataset`;
    return { datasetCount: Number(datasets), eventCount: Number(events) };
  },
};
