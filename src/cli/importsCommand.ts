import { Command } from 'commander';
import type { importsActions } from './importsActions.js';

const load = async (): Promise<typeof importsActions> => (await import('./importsActions.js')).importsActions;

export const importsCommand = new Command('imports').description('list and undo imports');

importsCommand
  .command('list', { isDefault: true })
  .description('list the imports of a dataset, the latest first')
  .requiredOption('--dataset <name>', 'the dataset')
  .option('--json', 'print JSON in place of a table')
  .action(async (options: { dataset: string; json?: boolean }) => (await load()).list(options));

importsCommand
  .command('undo')
  .description('remove the events that an import added, and bring back those that it replaced')
  .argument('<id>', 'the number that `imports list` shows')
  .requiredOption('--dataset <name>', 'the dataset')
  .action(async (id: string, options: { dataset: string }) => (await load()).undo(id, options));
