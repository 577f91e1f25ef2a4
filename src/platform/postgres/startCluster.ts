import { lchownSync, chmodSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MeanderError } from '../errors/MeanderError.js';
import { chooseBinaries } from './chooseBinaries.js';
import { ownerToRunAs } from './ownerToRunAs.js';
import { readPostmaster } from './readPostmaster.js';
import { serverAccount } from './serverAccount.js';
import { SOCKET_NAME } from './socketFolder.js';
import { spawnInCluster } from './spawnInCluster.js';

/** After a crash, the old server's children hold its memory until they notice that it is gone. */
const OLD_SERVER_LINGERS = /lock file .* already exists|pre-existing shared memory block/;
const LINGER_MS = 30_000;

/** Returns when the cluster is ready, adopting a server that already runs. The caller holds the folder's lock. */
export async function startCluster(cluster: string, socketFolder: string): Promise<void> {
  const deadline = Date.now() + LINGER_MS;
  let launched: Promise<string | undefined> | undefined;
  for (;;) {
    const socket = await probe(join(socketFolder, SOCKET_NAME));
    if (socket === 'open' && readPostmaster(cluster)?.ready) return;
    if (socket !== 'open' && !launched) launched = launch(cluster, socket === 'refused');

    // Recovery takes as long as it takes, so only a server that exits ends the wait.
    const failure = await Promise.race([sleep(10, undefined), ...(launched ? [launched] : [])]);
    if (failure === undefined) continue;
    if (!OLD_SERVER_LINGERS.test(failure) || Date.now() > deadline) {
      throw new MeanderError('UNAVAILABLE', `PostgreSQL could not start in ${cluster}:\n${failure}`);
    }
    launched = undefined;
    await sleep(200);
  }
}

/** Resolves only if the server exits, to the reason. */
async function launch(cluster: string, crashed: boolean): Promise<string> {
  const major = Number(readFileSync(join(cluster, 'PG_VERSION'), 'utf8'));
  restoreOwnership(cluster);
  const binaries = chooseBinaries(cluster, ownerToRunAs(cluster), major);
  if (crashed) {
    // PostgreSQL would trust these if their process id has been reused. Its shared memory still guards the data.
    for (const name of ['postmaster.pid', `${SOCKET_NAME}.lock`])
      rmSync(join(cluster, name), { force: true });
  }
  const args = ['-c', 'listen_addresses=', '-c', 'unix_socket_directories=.', '-c', 'port=5432'];
  const server = spawnInCluster(join(binaries, 'postgres'), cluster, args);
  server.unref();
  return (await server.failure) ?? 'It was stopped while starting.';
}

/** A copied data folder has the copier's owner and modes, which PostgreSQL may refuse. */
function restoreOwnership(cluster: string): void {
  chmodSync(cluster, 0o700);
  const account = statSync(cluster).uid === 0 && serverAccount();
  if (!account) return;
  for (const name of [...readdirSync(cluster, { recursive: true, encoding: 'utf8' }), '.']) {
    lchownSync(join(cluster, name), account.uid, account.gid);
  }
}

function probe(path: string): Promise<'open' | 'refused' | 'absent'> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve('open');
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code === 'ECONNREFUSED' ? 'refused' : 'absent'),
    );
  });
}
