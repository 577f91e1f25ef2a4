import { MeanderError } from '../errors/MeanderError.js';
import { findBinaries, OLDEST_POSTGRES } from './findBinaries.js';

/** The folder of the binaries to run. An existing cluster opens only with its own major version. */
export function chooseBinaries(cluster: string, major?: number): string {
  const others = new Set<number>();
  for (const found of findBinaries()) {
    if (major === undefined || found.major === major) return found.folder;
    others.add(found.major);
  }
  throw new MeanderError(
    'UNAVAILABLE',
    major === undefined
      ? `No PostgreSQL was found. Install version ${OLDEST_POSTGRES} or later, or set DATABASE_URL.`
      : `The data in ${cluster} was written by PostgreSQL ${major}, but this machine has ${[...others].join(' and ') || 'none'}. ` +
          `Install PostgreSQL ${major} (apt install postgresql-${major}, or brew install postgresql@${major}), or put its bin folder on the PATH.`,
  );
}
