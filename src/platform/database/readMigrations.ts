import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Migration {
  name: string;
  script: string;
  /** SHA-256 of the script, as Prisma records it. */
  checksum: string;
}

const shipped = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));

/** Oldest first. */
export function readMigrations(folder: string = shipped): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const script = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, script, checksum: createHash('sha256').update(script).digest('hex') };
    });
}
