import { commaList, fileCommand } from './fileCommand.js';
import type { CatalogueFlags } from './importActions.js';

export const importCatalogueCommand = fileCommand('import-catalogue')
  .alias('import-catalog')
  .summary('set the labels and attributes of items from a file')
  .description(
    'Merge a file with one row per entity into a dataset. Each column without a role becomes an attribute.',
  )
  .option('--domain <name>', 'the domain that the file describes (default: the item domain)')
  .option('--key <column>', 'the keys (default: the column named as the domain, or "key", or "id")')
  .option('--label <column>', 'the names that people know (default: the column "label")')
  .option(
    '--list <columns>',
    'columns that hold several values, such as Comedy|Short (default: told from the cells)',
    commaList,
  )
  .option('--list-separator <text>', 'what stands between those values (default: "|")')
  .option('--text <columns>', 'columns that stay text even if they hold numbers or lists', commaList)
  .option(
    '--hide-missing',
    'hide the entities that the file leaves out, until a later such import lists them',
  )
  .option('--time-zone <zone>', 'of a new dataset (default: UTC)')
  .action(async (files: string[], flags: CatalogueFlags) =>
    (await import('./importActions.js')).importActions.catalogue(files, flags),
  );
