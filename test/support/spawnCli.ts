import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export interface CliResult {
  stdout: string;
  stderr: string;
  /** Null after a signal that it did not handle. */
  code: number | null;
}

const main = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built `meander`. `output` grows as it prints. A variable set to undefined is left out. */
export function spawnCli(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [main, ...args], {
    env: { ...process.env, NODE_ENV: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = new Promise<CliResult>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ ...output, code }));
  });
  return { child, output, exited };
}
