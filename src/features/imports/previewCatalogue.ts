import type { Database } from '../../platform/database/Database.js';
import { checkName } from '../checks/checkName.js';
import type { CatalogueImportOptions } from './catalogue/CatalogueImport.js';
import { openCatalogue } from './catalogue/openCatalogue.js';
import { planCatalogue } from './catalogue/planCatalogue.js';
import { scanCatalogue } from './catalogue/scanCatalogue.js';
import { guessRoles } from './events/guessRoles.js';
import type { ImportControl } from './ImportControl.js';
import type { ImportPreview, PreviewOptions } from './ImportPreview.js';
import { previewReading } from './previewReading.js';
import { type FileSources, withFiles } from './reading/withFiles.js';

/** A dry run of `importCatalogue`, which writes nothing. It throws only if the files cannot be opened as a table. */
export async function previewCatalogue(
  db: Database,
  sources: FileSources,
  { sampleSize, ...options }: CatalogueImportOptions & PreviewOptions,
  { signal, onProgress }: ImportControl = {},
): Promise<ImportPreview> {
  checkName(options.dataset, ['dataset']);
  return withFiles(sources, signal, async (files) => {
    const { subject, reading: whole } = await openCatalogue(db, files, options, {
      signal,
      rowLimit: sampleSize,
    });
    const preview = await previewReading(
      whole,
      { sampleSize, onProgress },
      async (preview, reading, batches) => {
        const { columns } = preview;
        const plan = planCatalogue(reading.table.columns, reading.options, subject);
        for (const column of columns) column.use = 'ignored';
        Object.assign(columns[plan.key.index], { use: 'key', domain: subject.name });
        if (plan.label) columns[plan.label.index].use = 'label';
        for (const { column } of plan.attributes) columns[column.index].use = 'attribute';
        const { rows, attributes, reader, warnings } = await scanCatalogue(reading, plan, batches);
        columns[plan.key.index].valueCount = rows.length;
        for (const { column, kind } of attributes) columns[column.index].format = kind.toLowerCase();
        preview.warnings = warnings;
        return reader;
      },
    );
    showGuesses(preview);
    return preview;
  });
}

function showGuesses({ columns }: ImportPreview): void {
  const plain = columns.filter(({ use }) => use === 'attribute' || use === null);
  const { item, label } = guessRoles(
    plain.map(({ name }) => name),
    ['label', 'item'],
  );
  const guesses = {
    key: item ?? plain[0]?.name,
    label: label ?? plain.find(({ name }) => /^name$/i.test(name))?.name,
  };
  for (const role of ['label', 'key'] as const) {
    const column = plain.find(({ name }) => name === guesses[role]);
    if (column && !columns.some(({ use }) => use === role)) column.guessedRole = role;
  }
}
