import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkName } from '../checks/checkName.js';
import type { Dataset, LoggedDomain } from '../datasets/Dataset.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { requireLoggedDomain } from '../entities/requireLoggedDomain.js';
import { upsertEntities } from '../entities/upsertEntities.js';
import type { CatalogueImportOptions, CatalogueImportSummary } from './catalogue/CatalogueImport.js';
import { planCatalogue } from './catalogue/planCatalogue.js';
import { scanCatalogue } from './catalogue/scanCatalogue.js';
import { settleKinds } from './catalogue/settleKinds.js';
import type { ImportControl } from './ImportControl.js';
import { openTable } from './reading/openTable.js';
import { RowReader } from './reading/RowReader.js';
import { inImportTurn } from './store/inImportTurn.js';

/** Merges a file's labels and attributes into one domain's entities. It does all of that or nothing. */
export async function importCatalogue(
  db: Database,
  path: string,
  options: CatalogueImportOptions,
  control: ImportControl = {},
): Promise<CatalogueImportSummary> {
  const { listSeparator = '|', hideMissing } = options;
  checkName(options.dataset, ['dataset']);
  if (listSeparator === '') throw new MeanderError('BAD_USER_INPUT', '--list-separator cannot be empty.');
  const table = await openTable(path, options, control.signal);

  return inImportTurn(db, options.dataset, control, async () => {
    const dataset = await requireDataset(db, options.dataset);
    const domain = domainOf(dataset, options.domain);
    const plan = planCatalogue(table.columns, options, dataset, domain);
    const { attributes, warnings } = await settleKinds(table, plan);
    const reader = new RowReader(table.columns.length, plan.unnamed);
    const batches = table.rows((share) => control.onProgress?.({ phase: 'reading', share }));
    const rows = await scanCatalogue(batches, reader, { ...plan, attributes }, listSeparator);

    control.onProgress?.({ phase: 'saving', share: null });
    control.signal?.throwIfAborted();
    const updates = rows.map((row) => ({ ...row, domain: domain.name }));
    const completeDomain = hideMissing ? domain.name : undefined;
    const result = await upsertEntities(db, dataset, updates, { completeDomain }).catch((error: unknown) => {
      if (error instanceof MeanderError && typeof error.field?.[1] === 'number') {
        reader.badRows.add({ line: rows[error.field[1]].line, cause: error.message });
        reader.badRows.throwIfAny();
      }
      throw error;
    });
    return {
      dataset: dataset.name,
      domain: domain.name,
      count: result.count,
      changedCount: result.changedCount,
      erasedCount: result.skippedCount,
      hiddenCount: result.delistedCount,
      keyColumn: plan.key.name,
      labelColumn: plan.label?.name ?? null,
      attributes: attributes.map(({ column, kind }) => ({ name: column.name, kind })),
      warnings,
    };
  });
}

function domainOf(dataset: Dataset, given: string | undefined): LoggedDomain {
  const name = given ?? dataset.itemDomain;
  if (name !== null) return requireLoggedDomain(dataset, name, ['domain']);
  const choices = dataset.loggedDomains.map((domain) => domain.name).join(', ');
  const message = `Dataset "${dataset.name}" has no item domain. Name the one to describe with --domain: ${choices}.`;
  throw new MeanderError('BAD_USER_INPUT', message, ['domain']);
}
