import { spawn } from 'node:child_process';
import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ownerToRunAs } from './ownerToRunAs.js';

export interface ClusterProcess {
  /** Resolves when the process has ended: to nothing on success, else to what it printed. */
  failure: Promise<string | undefined>;
  /** Lets Node exit while the process runs on. */
  unref(): void;
}

/** Runs a PostgreSQL program on a cluster's folder, as its owner, logging to postgres.log beside it. */
export function spawnInCluster(program: string, cluster: string, args: string[]): ClusterProcess {
  const logFile = join(dirname(cluster), 'postgres.log');
  const log = openSync(logFile, 'a', 0o600);
  const logStart = fstatSync(log).size;
  const folder = openSync(cluster, 'r');
  const owner = ownerToRunAs(cluster);
  // The owner may not be able to enter root's folders above the cluster. An inherited descriptor leaves them closed.
  const path = owner && process.platform === 'linux' ? '/proc/self/fd/3' : cluster;

  const child = spawn(program, ['-D', path, ...args], {
    ...owner,
    cwd: '/',
    env: { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, LC_ALL: 'C' },
    stdio: ['ignore', log, log, folder],
    // Ctrl-C in one terminal must not stop a cluster that others use.
    detached: true,
  });
  closeSync(log);
  closeSync(folder);

  const failure = new Promise<string | undefined>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('exit', (code) => resolve(code === 0 ? undefined : readEnd(logFile, logStart)));
  });
  return { failure, unref: () => child.unref() };
}

function readEnd(logFile: string, start: number): string {
  try {
    return readFileSync(logFile).subarray(start).toString().trim().split('\n').slice(-8).join('\n');
  } catch {
    return `${logFile} is gone.`;
  }
}
