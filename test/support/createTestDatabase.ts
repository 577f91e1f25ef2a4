import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { connectDatabase } from '../../src/platform/database/connectDatabase.js';
import type { Database } from '../../src/platform/database/Database.js';

export interface TestDatabase {
  name: string;
  url: string;
  db: Database;
  drop(): Promise<void>;
}

interface Options {
  migrated?: boolean;
  /** It must have no open connection. */
  copyOf?: TestDatabase;
}

/** A database of its own in the test run's cluster: migrated and empty, with no tables at all, or a copy of another. */
export async function createTestDatabase({ migrated = true, copyOf }: Options = {}): Promise<TestDatabase> {
  const clusterUrl = process.env.MEANDER_TEST_CLUSTER;
  if (!clusterUrl) throw new Error('Run the tests with `npm test`.');
  const administer = async (statement: string) => {
    const sql = postgres(clusterUrl, { max: 1, fetch_types: false, onnotice: () => {} });
    await sql.unsafe(statement).finally(() => sql.end());
  };

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(
    `CREATE DATABASE ${name} TEMPLATE ${copyOf?.name ?? (migrated ? 'migrated' : 'template0')}`,
  );
  const url = clusterUrl.replace('/postgres?', `/${name}?`);
  const db = connectDatabase(url);
  return {
    name,
    url,
    db,
    async drop() {
      await db.close();
      await administer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}
