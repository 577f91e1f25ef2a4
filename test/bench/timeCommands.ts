import { join } from 'node:path';
import type { Client } from '../support/Client.js';
import { type Bench, figure } from './Bench.js';
import type { Subject } from './Subject.js';

/** Times whole commands, each of which starts a process and reads the log afresh. */
export async function timeCommands(bench: Bench, client: Client, { name, users }: Subject) {
  const commands = {
    recommend: [`user=${users[0]}`],
    'chart --durability 0.5': [],
    'evaluate --no-baselines --sample 100': [],
    'export events': ['--output', join(bench.folder, 'events.csv')],
  };
  for (const [command, more] of Object.entries(commands)) {
    const args = [...command.split(' '), '--dataset', client.dataset, ...more];
    const seconds = await bench.command(client.server.database, args);
    bench.recordWidth(`\`meander ${command}\``, name, `${figure(seconds)} s`);
  }
}
