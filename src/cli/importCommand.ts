import { Option } from 'commander';
import { timeFormats } from '../features/imports/cells/timeFormats.js';
import type { EventImportOptions } from '../features/imports/events/EventImport.js';
import { describeImport } from './describeImport.js';
import { fileCommand } from './fileCommand.js';
import { withDatabase } from './withDatabase.js';
import { withProgress } from './withProgress.js';

export const importCommand = fileCommand('import')
  .summary('add the events in a file to a dataset')
  .description(
    'Add the new events in a file to a dataset, creating it if need be. Each column without a role becomes a domain.',
  )
  .option('--user <column>', 'the user (default: the column "user")')
  .option('--item <column>', 'the item (default: the column "item")')
  .option('--time <column>', 'the time (default: the column "time")')
  .option('--weight <column>', 'a positive weight (default: 1 for each row)')
  .option('--id <column>', "the event's unique id")
  .option('--type <column>', "the event's type, such as view or purchase")
  .option('--rating <column>', 'a rating, on any scale')
  .option('--label <column>', "the item's name as people know it")
  .option(
    '--time-zone <zone>',
    "of times without an offset, and of a new dataset (default: the dataset's, or UTC)",
  )
  .addOption(
    new Option('--time-format <format>', 'where the file does not settle it').choices(
      Object.keys(timeFormats),
    ),
  )
  .option('--repeats', 'recommend items that a user has already had (default: judged from the first file)')
  .option('--no-repeats', 'recommend only items that are new to a user')
  .action(async (file: string, options: EventImportOptions) => {
    const { importEvents } = await import('../features/imports/importEvents.js');
    const summary = await withDatabase((db) =>
      withProgress((control) => importEvents(db, file, options, control)),
    );
    console.log(describeImport(summary));
  });
