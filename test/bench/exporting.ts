import { join } from 'node:path';
import { type Bench, figure } from './Bench.js';
import type { Client } from '../support/Client.js';

/** The whole `meander export` command, loading included, against a warm server asked for one user at a time. */
export async function timeExport(bench: Bench, client: Client, name: string, users: string[]) {
  const singly =
    1000 / (await client.time(users.slice(0, 4000).map((user) => client.ranking('F1', [{ user }]))));

  const args = [
    'export',
    '--dataset',
    client.dataset,
    '--recommender',
    'F1',
    '--output',
    join(bench.folder, `${name}.csv`),
  ];
  const rate = users.length / (await bench.command(client.server.database, args));
  bench.record(
    `${name}, \`meander export\``,
    `${figure(rate / singly)}x one request at a time (${figure(rate)} users/s)`,
    '5x',
    rate >= 5 * singly,
  );
}
