import { dirname } from 'node:path';
import { MeanderError } from '../errors/MeanderError.js';
import { findBinaries, majorOf, OLDEST_POSTGRES } from './findBinaries.js';
import { packagedBinaries } from './packagedBinaries.js';
import type { Account } from './serverAccount.js';

/**
 * The folder of the binaries to run: installed ones first, then the packaged ones. An existing cluster opens only with
 * its own major version. `account` is who will run them, when that is not this user.
 */
export function chooseBinaries(cluster: string, account: Account | undefined, major?: number): string {
  const others = new Set<number>();
  // Root's data folder is closed to the account that runs the server.
  const copies = account ? '/var/cache/meander' : dirname(cluster);
  for (const found of findBinaries(account)) {
    if (major === undefined || found.major === major) return found.folder;
    others.add(found.major);
  }

  const packaged = packagedBinaries();
  if (packaged && (major === undefined || packaged.major === major)) {
    const folder = packaged.unpackInto(copies);
    if (majorOf(folder, account) === packaged.major) return folder;
  } else if (packaged) {
    others.add(packaged.major);
  }

  throw new MeanderError(
    'UNAVAILABLE',
    major === undefined
      ? `No PostgreSQL that runs here was found. Install version ${OLDEST_POSTGRES} or later, or set DATABASE_URL.`
      : `The data in ${cluster} was written by PostgreSQL ${major}, but this machine has ${[...others].join(' and ') || 'none'}. ` +
          `Install PostgreSQL ${major} (apt install postgresql-${major}, or brew install postgresql@${major}), or put its bin folder on the PATH.`,
  );
}
