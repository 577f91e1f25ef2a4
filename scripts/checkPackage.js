// Installs Meander outside the checkout, from `npm pack` and from the last commit's git URL, and tries each as a user would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './lib/root.js';

const { fetch, AbortSignal } = globalThis;
const key = randomUUID();
// Neither the user's own database nor the settings of the npm that runs this script may reach the installation.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(DATABASE_URL$|MEANDER_|npm_config_local_prefix$)/.test(name),
  ),
);
const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

const scratch = mkdtempSync(join(tmpdir(), 'meander-package-'));
try {
  const tarball = run('npm', ['pack', '--loglevel=error', '--pack-destination', scratch], root)
    .split('\n')
    .at(-1);
  await check('tarball', join(scratch, tarball));
  await check(
    'git',
    `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${run('git', ['rev-parse', 'HEAD'], root)}`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', source, '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'], folder);

  const server = spawn(join(folder, 'node_modules/.bin/meander'), ['serve', '--demo', '--port', '0'], {
    cwd: folder,
    env: { ...env, MEANDER_DATA_DIR: join(folder, 'data'), MEANDER_ADMIN_KEY: key },
    stdio: ['ignore', 'pipe', 'inherit'],
    signal: AbortSignal.timeout(120_000),
  });
  const exited = once(server, 'exit');
  try {
    await use(await addressOf(server));
  } finally {
    server.kill();
    await exited;
  }
  assert.equal(server.exitCode, 0);
  console.log(`Installed from ${name}, it serves the API and the console on Node ${process.versions.node}.`);
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The server did not start.');
}

async function use(url) {
  const query = `{ recommend(dataset: "demo", recommender: "items", query: [{ domain: "user", key: "amber-otter" }]) {
    results { source } } }`;
  const answer = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${key}` },
    body: JSON.stringify({ query }),
  });
  assert.deepEqual(await answer.json(), {
    data: { recommend: { results: Array(10).fill({ source: 'MODEL' }) } },
  });

  const page = await (await fetch(url)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  assert.ok(script, `The console's page has no script: ${page}`);
  const asset = await fetch(new URL(script, url));
  assert.match(asset.headers.get('content-type'), /javascript/);
  assert.ok((await asset.text()).length > 0);
}
