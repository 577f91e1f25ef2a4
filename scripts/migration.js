// Writes the SQL that takes the existing migrations to prisma/schema.prisma, working in a throw-away cluster.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { root } from './lib/root.js';

const [name] = process.argv.slice(2);
if (!/^\w+$/.test(name ?? '')) {
  console.error('Usage: npm run migration -- NAME (letters, digits and underscores)');
  process.exit(1);
}

build();
const { diffSchema } = await import('./lib/diffSchema.js');
const { joinCluster } = await import('../dist/platform/postgres/joinCluster.js');
const { openDatabase } = await import('../dist/platform/database/openDatabase.js');

const dataDir = mkdtempSync(join(tmpdir(), 'meander-migration-'));
const cluster = await joinCluster(dataDir);
try {
  await (await openDatabase({ dataDir })).close();
  const script = await diffSchema(cluster.url);
  const folder = join(
    'prisma/migrations',
    `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`,
  );
  mkdirSync(join(root, folder));
  writeFileSync(join(root, folder, 'migration.sql'), script);
  console.log(
    `Wrote ${folder}/migration.sql${script ? '' : ', which is empty: the models have not changed'}.`,
  );
} finally {
  await cluster.leave();
  rmSync(dataDir, { recursive: true });
}
