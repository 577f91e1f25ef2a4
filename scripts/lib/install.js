import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

/** Installs the locked dependencies, unless they are all there. */
export function install() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const missing = Object.entries(packagesIn('package-lock.json')).find(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (!missing) return;
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(`${missing[0]} is out of date. node_modules is a link, so install where it points.`);
    process.exit(1);
  }
  console.error('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}
