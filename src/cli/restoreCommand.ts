import { Command } from 'commander';
import { readSettings } from '../platform/config/readSettings.js';
import { counted } from './counted.js';
import { withDatabase } from './withDatabase.js';
import { withProgress } from './withProgress.js';

export const restoreCommand = new Command('restore')
  .description(
    'load a file from `export database` into a new database, or from `export dataset` as a new dataset',
  )
  .argument('<file>', 'plain or gzipped; - for standard input')
  .option('--dataset <name>', 'the name of the new dataset, for a file from `export dataset`')
  .action((file: string, { dataset }: { dataset?: string }) =>
    dataset === undefined ? restoreAll(file) : restoreOne(file, dataset),
  );

async function restoreAll(file: string): Promise<void> {
  const { readBackupText } = await import('../features/backups/readBackupText.js');
  const { restoreDatabase } = await import('../features/backups/restoreDatabase.js');
  const { datasetCount, eventCount } = await restoreDatabase(readSettings(), readBackupText(file));
  console.log(`Restored ${counted(datasetCount, 'dataset')} with ${counted(eventCount, 'event')}.`);
}

async function restoreOne(file: string, dataset: string): Promise<void> {
  const { restoreDataset } = await import('../features/imports/restoreDataset.js');
  const { parseConfiguration } = await import('../graphql/parseConfiguration.js');
  const { entityCount, eventCount } = await withDatabase((db) =>
    withProgress((control) => restoreDataset(db, file, { dataset, parseConfiguration }, control)),
  );
  console.log(
    `Restored "${dataset}", with ${counted(entityCount, 'entity', 'entities')} and ${counted(eventCount, 'event')}.`,
  );
}
