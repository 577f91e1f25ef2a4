import { Command } from 'commander';
import { counted } from '../counted.js';
import { withDatabase } from '../withDatabase.js';

export const databaseSubject = new Command('database')
  .description('a backup of every dataset, with keys, versions and erasures, for `meander restore`')
  .option('-o, --output <file>', 'gzipped if it ends in .gz (default: standard output)')
  .action(async (options: { output?: string }) => {
    const { exportDatabase } = await import('../../features/backups/exportDatabase.js');
    const { datasetCount, eventCount } = await withDatabase((db) => exportDatabase(db, options));
    console.error(`Wrote ${counted(datasetCount, 'dataset')} with ${counted(eventCount, 'event')}.`);
  });
