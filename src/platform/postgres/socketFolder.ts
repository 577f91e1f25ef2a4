import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

export const SOCKET_NAME = '.s.PGSQL.5432';

/**
 * A path by which clients can reach the socket in a cluster's folder. Socket paths hold about 100 bytes, and clients
 * read commas and colons as separators, so any but a short, plain path goes through a link in a private folder.
 */
export function socketFolder(cluster: string): { path: string; remove(): void } {
  if (/^[\w ./-]{1,85}$/.test(cluster)) return { path: cluster, remove: () => {} };
  // Not the system's choice of temporary folder, which can itself be too long.
  const parent = mkdtempSync('/tmp/meander-');
  const path = join(parent, 'socket');
  symlinkSync(cluster, path);
  return { path, remove: () => rmSync(parent, { recursive: true, force: true }) };
}
