import { statSync } from 'node:fs';
import type { Account } from './serverAccount.js';

/** The account that root must switch to in order to run a cluster. Nothing for other users. */
export function ownerToRunAs(cluster: string): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const { uid, gid } = statSync(cluster);
  return { uid, gid };
}
