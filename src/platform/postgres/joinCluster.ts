import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres, { type Sql } from 'postgres';
import { MeanderError } from '../errors/MeanderError.js';
import { messageOf } from '../errors/messageOf.js';
import { createCluster } from './createCluster.js';
import { readPostmaster } from './readPostmaster.js';
import { socketFolder } from './socketFolder.js';
import { startCluster } from './startCluster.js';
import { withFolderLock } from './withFolderLock.js';

/** Every user of the cluster shares this advisory lock, which PostgreSQL frees however the user ends. */
const IN_USE_LOCK = 0x6d65616e;

export interface Cluster {
  url: string;
  /** Stops the cluster, unless another process is using it. */
  leave(): Promise<void>;
}

/** Creates, starts or adopts the private PostgreSQL in a data folder, and keeps it running until `leave`. */
export async function joinCluster(dataDir: string): Promise<Cluster> {
  if (process.platform === 'win32') {
    throw new MeanderError('UNAVAILABLE', 'On Windows, set DATABASE_URL, or run Meander in WSL.');
  }
  const cluster = join(dataDir, 'postgres');
  const socket = socketFolder(cluster);
  const url = `postgresql://meander@localhost/postgres?host=${encodeURIComponent(socket.path)}&port=5432&sslmode=disable`;
  let presence: Sql | undefined;
  let leaving: Promise<void> | undefined;

  async function enter(): Promise<void> {
    await startCluster(cluster, socket.path);
    const sql: Sql = postgres(url, {
      max: 1,
      max_lifetime: null,
      idle_timeout: 0,
      fetch_types: false,
      onnotice: () => {},
      onclose: () => void (presence === sql && reenter(sql)),
    });
    try {
      await sql`SELECT pg_advisory_lock_shared(${IN_USE_LOCK})`;
    } catch (error) {
      await sql.end({ timeout: 0 });
      throw error;
    }
    presence = sql;
  }

  /** The lock went with the connection, and the server may have crashed. */
  async function reenter(lost: Sql): Promise<void> {
    presence = undefined;
    await lost.end({ timeout: 0 });
    while (!leaving && !presence) {
      await withFolderLock(dataDir, async () => leaving === undefined && enter()).catch(() =>
        sleep(1000, undefined, { ref: false }),
      );
    }
  }

  async function exit(): Promise<void> {
    const sql = presence ?? postgres(url, { max: 1, fetch_types: false });
    presence = undefined;
    const last = await sql<{ last: boolean }[]>`
      SELECT pg_advisory_unlock_all(), pg_try_advisory_lock(${IN_USE_LOCK}) AS last`.then(
      ([row]) => row.last,
      () => false,
    );
    await sql.end({ timeout: 1 });
    if (last) await stop(cluster);
  }

  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    await withFolderLock(dataDir, async () => {
      if (!existsSync(cluster)) await createCluster(cluster);
      await enter();
    });
  } catch (error) {
    socket.remove();
    if (error instanceof MeanderError) throw error;
    throw new MeanderError(
      'UNAVAILABLE',
      `Cannot use the data folder ${dataDir}: ${messageOf(error)}. Set MEANDER_DATA_DIR to a folder of your own, or set DATABASE_URL.`,
    );
  }
  return {
    url,
    leave: () =>
      (leaving ??= (existsSync(dataDir) ? withFolderLock(dataDir, exit) : exit()).finally(() =>
        socket.remove(),
      )),
  };
}

/** A fast shutdown: it ends sessions, writes a checkpoint, and removes postmaster.pid last. */
async function stop(cluster: string): Promise<void> {
  const pid = readPostmaster(cluster)?.pid;
  if (!pid) return;
  const deadline = Date.now() + 60_000;
  process.kill(pid, 'SIGINT');
  while (readPostmaster(cluster)?.pid === pid && Date.now() < deadline) await sleep(5);
}
