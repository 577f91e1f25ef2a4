import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, figure } from './Bench.js';
import type { Client } from '../support/Client.js';

/** The whole `meander export` command, loading included, against a warm server asked for one user at a time. */
export async function timeExport(bench: Bench, client: Client, name: string, users: string[]) {
  const singly =
    1000 / (await client.time(users.slice(0, 4000).map((user) => client.ranking('F1', [{ user }]))));

  const path = join(bench.folder, 'rankings.csv');
  const args = ['export', '--dataset', client.dataset, '--recommender', 'F1', '--output', path];
  const rate = users.length / (await bench.command(client.server.database, args));
  const lines = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  const { results } = await client.send(client.ranking('F1', [{ user: users[0] }]));
  const best = lines.find((line) => line.startsWith(`${users[0]},1,`))?.split(',')[2];
  deepStrictEqual([lines.length, best], [10 * users.length, results[0].key]);
  bench.record(
    `${name}, \`meander export\``,
    `${figure(rate / singly)}x one request at a time (${figure(rate)} users/s)`,
    '5x',
    rate >= 5 * singly,
  );
}
