import { Command } from 'commander';
import { counted } from './counted.js';
import { withDatabase } from './withDatabase.js';
import { withProgress } from './withProgress.js';

export const restoreCommand = new Command('restore')
  .description('load a file from `export dataset` as a new dataset')
  .argument('<file>', 'plain or gzipped; - for standard input')
  .requiredOption('--dataset <name>', 'the name of the new dataset')
  .action(async (file: string, { dataset }: { dataset: string }) => {
    const { restoreDataset } = await import('../features/imports/restoreDataset.js');
    const { parseConfiguration } = await import('../graphql/parseConfiguration.js');
    const { entityCount, eventCount } = await withDatabase((db) =>
      withProgress((control) => restoreDataset(db, file, { dataset, parseConfiguration }, control)),
    );
    console.log(
      `Restored "${dataset}", with ${counted(entityCount, 'entity', 'entities')} and ${counted(eventCount, 'event')}.`,
    );
  });
