import { Option } from 'commander';
import { timeFormats } from '../features/imports/cells/timeFormats.js';
import { commaList, fileCommand } from './fileCommand.js';
import type { EventFlags } from './importActions.js';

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
  .option(
    '--replace <range>',
    'take the place of the stored events in 2021-01-01..2021-02-01, in the span of the "file", or of "all"',
  )
  .option('--append', 'add rows that look like events imported with other columns or options')
  .option('--catalogue <file>', 'also import the labels and attributes of the items')
  .option('--catalogue-columns <names>', "the names of that file's columns, if it has no header", commaList)
  .option('--catalogue-encoding <name>', "that file's encoding (default: utf-8)")
  .action(async (files: string[], flags: EventFlags) =>
    (await import('./importActions.js')).importActions.events(files, flags),
  );
