import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Bench } from './Bench.js';

export interface PeerJob {
  columns: Record<string, Int32Array>;
  target: string;
  factors: { domains: string[]; weight: number }[];
  /** Codes by domain. */
  queries: Record<string, number>[];
  /** Meander's best score for the first query, which the peers must agree with for the race to count. */
  best: number;
}

/** The median bare solve of the faster of SciPy and igraph. */
export async function timePeers(bench: Bench, { columns, best, ...job }: PeerJob) {
  const paths = Object.entries(columns).map(([name, codes]) => {
    const path = join(bench.folder, `${name}.codes`);
    writeFileSync(path, codes);
    return [name, path];
  });
  const script = fileURLToPath(new URL('peers.py', import.meta.url));
  // Debian's packages install for the system's Python, which may not be the first on PATH.
  const child = spawn(process.env.PYTHON ?? '/usr/bin/python3', [script], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  child.stdin.end(JSON.stringify({ ...job, damping: 0.85, columns: Object.fromEntries(paths) }));
  const output = await text(child.stdout);
  if (!output)
    throw new Error('The peers need python3-scipy and python3-igraph. Set PYTHON to choose an interpreter.');

  const peers = Object.entries<{ milliseconds: number; best: number }>(JSON.parse(output));
  for (const [name, peer] of peers) {
    if (!(Math.abs(peer.best - best) < 2e-6))
      throw new Error(`${name} scores ${peer.best} where Meander scores ${best}.`);
    bench.note(`${name}: ${peer.milliseconds.toFixed(1)} ms`);
  }
  const [name, { milliseconds }] = peers.reduce((a, b) => (b[1].milliseconds < a[1].milliseconds ? b : a));
  return { name, milliseconds };
}
