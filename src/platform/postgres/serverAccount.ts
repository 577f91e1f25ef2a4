import { spawnSync } from 'node:child_process';
import { MeanderError } from '../errors/MeanderError.js';

export interface Account {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root, so root runs it as this account. Anyone else runs it as themselves. */
export function serverAccount(): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  for (const name of ['postgres', 'nobody']) {
    const ids = /uid=(\d+).*?gid=(\d+)/.exec(spawnSync('id', [name], { encoding: 'utf8' }).stdout ?? '');
    if (ids) return { uid: Number(ids[1]), gid: Number(ids[2]) };
  }
  throw new MeanderError(
    'UNAVAILABLE',
    'PostgreSQL cannot run as root, and there is no account named postgres or nobody. Run Meander as another user, or set DATABASE_URL.',
  );
}
