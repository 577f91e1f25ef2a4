import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Account } from './serverAccount.js';

export const OLDEST_POSTGRES = 14;

export interface Binaries {
  /** Holds `postgres` and `initdb`. */
  folder: string;
  major: number;
}

/** Where Debian, Red Hat, Alpine, Homebrew and Postgres.app keep versions that are not on the PATH. */
const versionedFolders: [parent: string, name: RegExp, bin: string][] = [
  ['/usr/lib/postgresql', /^\d+$/, 'bin'],
  ['/usr', /^pgsql-\d+$/, 'bin'],
  ['/usr/libexec', /^postgresql\d+$/, ''],
  ['/opt/homebrew/opt', /^postgresql/, 'bin'],
  ['/usr/local/opt', /^postgresql/, 'bin'],
  ['/Applications/Postgres.app/Contents/Versions', /^\d+$/, 'bin'],
];

/** The PostgreSQL servers installed on this machine: those on the PATH, then the others, newest first. */
export function* findBinaries(account?: Account): Generator<Binaries> {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const versioned = versionedFolders.flatMap(([parent, pattern, bin]) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(parent, name, bin)),
  );
  for (const place of [...onPath, ...versioned]) {
    if (!existsSync(join(place, 'initdb')) || !existsSync(join(place, 'postgres'))) continue;
    const folder = dirname(realpathSync(join(place, 'postgres')));
    const major = majorOf(folder, account);
    if (major >= OLDEST_POSTGRES) yield { folder, major };
  }
}

/** 0 for binaries that the account cannot run. */
export function majorOf(folder: string, account?: Account): number {
  try {
    const version = execFileSync(join(folder, 'postgres'), ['--version'], {
      ...account,
      encoding: 'utf8',
      stdio: 'pipe',
    });
    return Number(/\d+/.exec(version)?.[0]);
  } catch {
    return 0;
  }
}
