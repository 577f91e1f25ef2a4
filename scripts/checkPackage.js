// Installs Meander outside the checkout, from `npm pack` and from the last commit's git URL, and tries each as a user would.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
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
  const packed = install('tarball', join(scratch, tarball));
  await check(packed, 'Installed from a tarball');
  const node24 = installNode24();
  if (node24) {
    const { node } = await check(packed, 'Installed from a tarball', { PATH: node24 + delimiter + env.PATH });
    assert.match(node, /^24\./);
  } else console.log('Skipped the check on Node 24, since micromamba is not on the PATH.');

  const commit = run('git', ['rev-parse', 'HEAD'], root);
  const cloned = install('git', `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`);
  const NODE_OPTIONS = `--import ${new URL('lib/hidePostgres.js', import.meta.url).href}`;
  const { data } = await check(cloned, 'Installed from git, with PostgreSQL hidden', { NODE_OPTIONS });
  assert.match(readFileSync(join(data, 'postgres/postmaster.opts'), 'utf8'), /\/native\/bin\/postgres /);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', source, '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'], folder);
  return folder;
}

/** Returns the folder of conda-forge's build, or null without micromamba. */
function installNode24() {
  if (spawnSync('micromamba', ['--version']).error?.code === 'ENOENT') return null;
  const prefix = join(scratch, 'node24');
  const source = ['--override-channels', '--channel', 'conda-forge', 'nodejs=24'];
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...source], scratch);
  return join(prefix, 'bin');
}

/** Serves the demo from an installation, and returns its data folder and the version of Node that it ran on. */
async function check(folder, title, settings = {}) {
  const data = join(folder, `data-${randomUUID().slice(0, 8)}`);
  const server = spawn(join(folder, 'node_modules/.bin/meander'), ['serve', '--demo', '--port', '0'], {
    cwd: folder,
    env: { ...env, ...settings, MEANDER_DATA_DIR: data, MEANDER_ADMIN_KEY: key },
    stdio: ['ignore', 'pipe', 'inherit'],
    signal: AbortSignal.timeout(120_000),
  });
  const exited = once(server, 'exit');
  let node;
  try {
    const url = await addressOf(server);
    await use(url);
    node = await nodeVersionAt(url);
  } finally {
    server.kill();
    await exited;
  }
  assert.equal(server.exitCode, 0);
  console.log(`${title}, it serves the API and the console on Node ${node}.`);
  return { data, node };
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The server did not start.');
}

async function nodeVersionAt(url) {
  const metrics = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${key}` } });
  return /^nodejs_version_info\{version="v([\d.]+)"/m.exec(await metrics.text())[1];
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
