// Jest loads this file without its module mapping, so it is JavaScript and uses the build.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { joinCluster } from '../../dist/platform/postgres/joinCluster.js';
import { migrate } from '../../dist/platform/database/migrate.js';

/** Starts a throw-away cluster with a migrated template, and hides the user's own settings from every test. */
export default async function globalSetup() {
  for (const name of Object.keys(process.env)) {
    if (/^(DATABASE_URL$|PORT$|PG|MEANDER_(?!REAL_DATA$))/.test(name)) delete process.env[name];
  }
  const folder = mkdtempSync(join(tmpdir(), 'meander-test-'));
  const cluster = await joinCluster(join(folder, 'shared'));
  globalThis.testCluster = { folder, cluster };
  process.env.MEANDER_DATA_DIR = join(folder, 'default');
  process.env.MEANDER_TEST_CLUSTER = cluster.url;

  const admin = postgres(cluster.url);
  // Tests of durability start clusters of their own.
  await admin`ALTER SYSTEM SET fsync = off`;
  await admin`SELECT pg_reload_conf()`;
  await admin`CREATE DATABASE migrated`;
  await admin.end();

  const template = postgres(cluster.url, { database: 'migrated', onnotice: () => {} });
  await migrate(template, 'public');
  await template.end();
}
