import { Command } from 'commander';
import { configurationSubject } from './exports/configurationSubject.js';
import type { LoadFlags } from './loadConfigurationFile.js';

const load = async (file: string, flags: LoadFlags): Promise<void> =>
  (await import('./loadConfigurationFile.js')).loadConfigurationFile(file, flags);

export const configCommand = new Command('config')
  .description("keep a dataset's configuration in a file")
  .addCommand(configurationSubject('export'));

configCommand
  .command('diff')
  .description('show what loading a file would change')
  .argument('<file>', 'as `config export` writes it; - for standard input')
  .requiredOption('--dataset <name>', 'the dataset')
  .action((file: string, flags: LoadFlags) => load(file, { ...flags, dryRun: true }));

configCommand
  .command('load')
  .description('show the difference, ask, and make the changes')
  .argument('<file>', 'as `config export` writes it; - for standard input')
  .requiredOption('--dataset <name>', 'the dataset, which is created if it is missing')
  .option('--yes', 'do not ask')
  .option('--force', 'also overwrite what was edited since the file was exported or last loaded')
  .action(load);
