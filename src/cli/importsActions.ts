import { formatOptions } from '../features/imports/formatOptions.js';
import { listImports } from '../features/imports/listImports.js';
import { refusal } from '../features/imports/refusal.js';
import { undoImport } from '../features/imports/undoImport.js';
import { counted } from './counted.js';
import { formatTable } from './formatTable.js';
import { withDataset } from './withDataset.js';

export const importsActions = {
  async list({ dataset, json }: { dataset: string; json?: boolean }): Promise<void> {
    const records = await withDataset(dataset, (db, found) => listImports(db, found));
    if (json) return console.log(JSON.stringify(records));
    const rows = records.map((record) => [
      String(record.id),
      `${record.createdAt.toISOString().slice(0, 16)}Z`,
      record.fileNames[0] + (record.fileNames.length > 1 ? ` and ${record.fileNames.length - 1} more` : ''),
      record.undoneAt
        ? 'undone'
        : record.catalogueOf === null
          ? 'events'
          : `catalogue of ${record.catalogueOf}`,
      ...[record.rowCount, record.addedCount, record.rejectedCount, record.replacedCount].map((count) =>
        count.toLocaleString('en'),
      ),
      formatOptions(record.reading.options),
    ]);
    console.log(
      formatTable([
        ['ID', 'WHEN', 'FILE', 'KIND', 'ROWS', 'ADDED', 'SKIPPED', 'REPLACED', 'OPTIONS'],
        ...rows,
      ]),
    );
  },

  async undo(id: string, { dataset }: { dataset: string }): Promise<void> {
    if (!/^\d+$/.test(id))
      throw refusal(`"${id}" is no import's number. \`meander imports list\` shows them.`);
    const { removedCount, restoredCount } = await withDataset(dataset, (db, found) =>
      undoImport(db, found, Number(id)),
    );
    const restored = restoredCount > 0 ? `, and ${restoredCount.toLocaleString('en')} brought back` : '';
    console.log(`Undid import ${id}: ${counted(removedCount, 'event')} removed${restored}.`);
  },
};
