import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkName } from '../checks/checkName.js';
import { createDataset } from '../datasets/createDataset.js';
import type { Dataset } from '../datasets/Dataset.js';
import { deleteDataset } from '../datasets/store/deleteDataset.js';
import { upsertEntities } from '../entities/upsertEntities.js';
import type { CatalogueImportOptions, CatalogueImportSummary } from './catalogue/CatalogueImport.js';
import { openCatalogue } from './catalogue/openCatalogue.js';
import { planCatalogue } from './catalogue/planCatalogue.js';
import { scanCatalogue } from './catalogue/scanCatalogue.js';
import type { ImportControl } from './ImportControl.js';
import { BadRows } from './reading/BadRows.js';
import type { InputFile } from './reading/InputFile.js';
import { type FileSources, withFiles } from './reading/withFiles.js';
import { runReading } from './runReading.js';
import { forgetErased } from './store/forgetErased.js';
import { importStore } from './store/importStore.js';
import { type ImportTransaction, inImportTurn } from './store/inImportTurn.js';
import { summaryOfRows } from './summaryOfRows.js';
import { toSavedReading } from './toSavedReading.js';

/** Merges labels and attributes into one domain's entities, creating the dataset if need be. It does all or nothing. */
export async function importCatalogue(
  db: Database,
  sources: FileSources,
  options: CatalogueImportOptions,
  control: ImportControl = {},
): Promise<CatalogueImportSummary> {
  checkName(options.dataset, ['dataset']);
  return withFiles(sources, control.signal, (files) =>
    inImportTurn(db, options.dataset, control, (transaction) =>
      run(db, transaction, files, options, control),
    ),
  );
}

async function run(
  db: Database,
  transaction: ImportTransaction,
  files: InputFile[],
  options: CatalogueImportOptions,
  { signal, onProgress }: ImportControl,
): Promise<CatalogueImportSummary> {
  const { dataset: before, subject, reading } = await openCatalogue(db, files, options, { signal });
  const { table, recalled } = reading;
  const domain = subject.name;
  return runReading(files, reading, async (rejects) => {
    const plan = planCatalogue(table.columns, reading.options, subject);
    const batches = table.rows((share) => onProgress?.({ phase: 'reading', share }));
    const { rows, reader, attributes, formats, warnings } = await scanCatalogue(
      reading,
      plan,
      batches,
      rejects,
    );
    reader.throwIfFailing();
    if (options.hideMissing && reader.badRows.count > 0) {
      throw reader.badRows.refusal('They cannot be skipped, since --hide-missing would hide their entities.');
    }

    onProgress?.({ phase: 'saving', share: null });
    signal?.throwIfAborted();
    const dataset = before ?? (await createFor(db, options, domain));
    const updates = rows.map((row) => ({ ...row, domain }));
    const completeDomain = options.hideMissing ? domain : undefined;
    const result = await upsertEntities(db, dataset, updates, { completeDomain, signal }).catch(
      async (error: unknown) => {
        if (!before) await deleteDataset(db, dataset);
        if (!(error instanceof MeanderError && typeof error.field?.[1] === 'number')) throw error;
        const badRows = new BadRows(table.fileNames);
        badRows.add({ line: rows[error.field[1]].line, cause: error.message });
        throw badRows.refusal('');
      },
    );
    const counts = summaryOfRows(reader, rejects);
    const importId = await importStore.insert(transaction, dataset.id, {
      fileNames: table.fileNames,
      catalogueOf: domain,
      reading: toSavedReading(reading, { decimal: formats.markOf() }),
    });
    await importStore.setCounts(transaction, importId, {
      ...counts,
      addedCount: result.changedCount,
      replacedCount: 0,
    });
    await forgetErased(transaction, dataset, reading);
    return {
      importId,
      dataset: dataset.name,
      created: !before,
      domain,
      ...counts,
      count: result.count,
      changedCount: result.changedCount,
      erasedCount: result.skippedCount,
      hiddenCount: result.delistedCount,
      keyColumn: plan.key.name,
      labelColumn: plan.label?.name ?? null,
      attributes: attributes.map(({ column, kind }) => ({ name: column.name, kind })),
      recalled,
      warnings,
    };
  });
}

/** A log that comes later fills these two domains, whatever its columns are called. */
function createFor(
  db: Database,
  { dataset: name, timeZone }: CatalogueImportOptions,
  domain: string,
): Promise<Dataset> {
  const domains = [...new Set(['user', 'item', domain])];
  return createDataset(db, { name, timeZone, domains, userDomain: 'user', itemDomain: 'item' }, []);
}
