import type { CatalogueImportSummary } from '../features/imports/catalogue/CatalogueImport.js';
import { counted } from './counted.js';
import { describeRows } from './describeRows.js';
import { formatSummary } from './formatSummary.js';

export function describeCatalogue(summary: CatalogueImportSummary): string {
  const { dataset, domain, count, changedCount, erasedCount, hiddenCount } = summary;
  const entities = (number: number): string => counted(number, 'entity', 'entities');
  const headline =
    `Read ${entities(count)} into "${domain}" of the ${summary.created ? 'new ' : ''}dataset "${dataset}": ` +
    `${changedCount.toLocaleString('en')} new or changed, ${(count - changedCount).toLocaleString('en')} unchanged.`;
  const details = {
    ...describeRows(summary),
    Hidden: hiddenCount > 0 && `${entities(hiddenCount)} that the file does not list`,
    Erased: erasedCount > 0 && `${entities(erasedCount)} left out`,
    Key: summary.keyColumn,
    Label: summary.labelColumn ?? 'none (--label names its column)',
    Attributes: summary.attributes.map(({ name, kind }) => `${name} (${kind.toLowerCase()})`).join(', '),
  };
  return formatSummary(headline, details, summary.warnings);
}
