import type {
  CatalogueImportOptions,
  CatalogueImportSummary,
} from '../features/imports/catalogue/CatalogueImport.js';
import { counted } from './counted.js';
import { commaList, fileCommand } from './fileCommand.js';
import { formatSummary } from './formatSummary.js';
import { withDatabase } from './withDatabase.js';
import { withProgress } from './withProgress.js';

export const importCatalogueCommand = fileCommand('import-catalogue')
  .alias('import-catalog')
  .summary('set the labels and attributes of items from a file')
  .description(
    'Merge a file with one row per entity into a dataset. Each column without a role becomes an attribute.',
  )
  .option('--domain <name>', 'the domain that the file describes (default: the item domain)')
  .option('--key <column>', 'the keys (default: the column named as the domain, or "key", or "id")')
  .option('--label <column>', 'the names that people know (default: the column "label")')
  .option('--list <columns>', 'columns that hold several values, such as Comedy|Short', commaList)
  .option('--list-separator <text>', 'what stands between those values (default: "|")')
  .option('--text <columns>', 'columns that stay text even if they hold only numbers', commaList)
  .option(
    '--hide-missing',
    'hide the entities that the file leaves out, until a later such import lists them',
  )
  .action(async (file: string, options: CatalogueImportOptions) => {
    const { importCatalogue } = await import('../features/imports/importCatalogue.js');
    const summary = await withDatabase((db) =>
      withProgress((control) => importCatalogue(db, file, options, control)),
    );
    console.log(describe(summary));
  });

function describe(summary: CatalogueImportSummary): string {
  const { dataset, domain, count, changedCount, erasedCount, hiddenCount } = summary;
  const entities = (number: number): string => counted(number, 'entity', 'entities');
  const headline =
    `Read ${entities(count)} into "${domain}" of the dataset "${dataset}": ` +
    `${changedCount.toLocaleString('en')} new or changed, ${(count - changedCount).toLocaleString('en')} unchanged.`;
  const details = {
    Hidden: hiddenCount > 0 && `${entities(hiddenCount)} that the file does not list`,
    Erased: erasedCount > 0 && `${entities(erasedCount)} left out`,
    Key: summary.keyColumn,
    Label: summary.labelColumn ?? 'none (--label names its column)',
    Attributes: summary.attributes.map(({ name, kind }) => `${name} (${kind.toLowerCase()})`).join(', '),
  };
  return formatSummary(headline, details, summary.warnings);
}
