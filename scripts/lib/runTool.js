import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './root.js';

/** Runs a package's script, and exits as it does if it fails. Standard output is left to Meander's results. */
export function runTool(script, args, { env = {}, stdout = process.stderr } = {}) {
  const { status } = spawnSync(process.execPath, [join(root, 'node_modules', script), ...args], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', stdout, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}
