import { appendFileSync, chownSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MeanderError } from '../errors/MeanderError.js';
import { chooseBinaries } from './chooseBinaries.js';
import { serverAccount } from './serverAccount.js';
import { spawnInCluster } from './spawnInCluster.js';

const DRAFT = 'postgres-unfinished-';

/** Sized for bulk loads on a small machine. Durability keeps PostgreSQL's defaults: every commit is flushed. */
const tuning = `
# Meander
max_connections = 200
shared_buffers = 256MB
work_mem = 32MB
maintenance_work_mem = 256MB
max_wal_size = 4GB
checkpoint_timeout = 15min
random_page_cost = 1.1
jit = off
log_checkpoints = off
# Statements and the details of errors can hold users' keys, which must not outlive an erasure.
log_min_error_statement = panic
log_error_verbosity = terse
`;

/** Builds the cluster beside its place and then moves it in, so that an interrupted start leaves no half of one. */
export async function createCluster(cluster: string): Promise<void> {
  const account = serverAccount();
  const binaries = chooseBinaries(cluster, account);
  removeDrafts(dirname(cluster));
  const draft = mkdtempSync(join(dirname(cluster), DRAFT));
  try {
    if (account) chownSync(draft, account.uid, account.gid);
    const failure = await spawnInCluster(join(binaries, 'initdb'), draft, [
      '--username=meander',
      // Only those who can enter the cluster's folder can reach its socket.
      '--auth-local=trust',
      '--auth-host=reject',
      '--encoding=UTF8',
      '--locale=C',
      `--lc-ctype=${process.platform === 'darwin' ? 'en_US' : 'C'}.UTF-8`,
    ]).failure;
    if (failure !== undefined) {
      throw new MeanderError('UNAVAILABLE', `PostgreSQL could not create ${cluster}:\n${failure}`);
    }
    appendFileSync(join(draft, 'postgresql.conf'), tuning);
    renameSync(draft, cluster);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function removeDrafts(dataDir: string): void {
  for (const name of readdirSync(dataDir).filter((name) => name.startsWith(DRAFT))) {
    rmSync(join(dataDir, name), { recursive: true, force: true, maxRetries: 5 });
  }
}
