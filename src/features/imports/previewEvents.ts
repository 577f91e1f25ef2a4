import type { Database } from '../../platform/database/Database.js';
import { checkName } from '../checks/checkName.js';
import { findDataset } from '../datasets/store/findDataset.js';
import { type EventImportOptions, type Role, roles } from './events/EventImport.js';
import { guessRoles } from './events/guessRoles.js';
import { type OpenLog, openLog } from './events/openLog.js';
import { openLogReading } from './events/openLogReading.js';
import { type ColumnPlan, planColumns } from './events/planColumns.js';
import { rangeToReplace } from './events/rangeToReplace.js';
import { scanLog } from './events/scanLog.js';
import { warningsFor } from './events/warningsFor.js';
import type { ImportControl } from './ImportControl.js';
import type { ImportPreview, PreviewOptions } from './ImportPreview.js';
import { previewReading } from './previewReading.js';
import { type FileSources, withFiles } from './reading/withFiles.js';
import { importStore } from './store/importStore.js';

/** A dry run of `importEvents`, which writes nothing. It throws only if the files cannot be opened as a table. */
export async function previewEvents(
  db: Database,
  sources: FileSources,
  { sampleSize, ...options }: EventImportOptions & PreviewOptions,
  { signal, onProgress }: ImportControl = {},
): Promise<ImportPreview> {
  checkName(options.dataset, ['dataset']);
  const dataset = await findDataset(db, options.dataset);
  const earlier = dataset ? await importStore.listOfEvents(db, dataset.id) : [];
  return withFiles(sources, signal, async (files) => {
    const whole = await openLogReading(
      files,
      options,
      { dataset, earlier },
      { signal, rowLimit: sampleSize },
    );
    const preview = await previewReading(
      whole,
      { sampleSize, onProgress },
      async (preview, reading, batches) => {
        const plan = planColumns(reading.table.columns, reading.options, dataset);
        showPlan(preview, plan);
        const open = await openLog(reading, plan, dataset);
        showTimes(preview, open);
        const log = await scanLog(open, batches);
        plan.domains.forEach(
          ({ column }, index) => (preview.columns[column.index].valueCount = log.keys[index].length),
        );
        preview.columns.forEach((column, index) => {
          const mark = log.formats.markOf(index);
          if (mark) column.format = `decimal ${mark}`;
        });
        preview.warnings = warningsFor(log, dataset);
        if (!sampleSize && log.goodCount > 0) rangeToReplace(log);
        return log.reader;
      },
    );
    showGuesses(preview);
    return preview;
  });
}

function showPlan({ columns }: ImportPreview, plan: ColumnPlan): void {
  for (const column of columns) column.use = 'ignored';
  for (const { name, column } of plan.domains)
    Object.assign(columns[column.index], { use: 'domain', domain: name });
  for (const role of roles) if (plan.roles[role]) columns[plan.roles[role].index].use = role;
}

function showTimes(preview: ImportPreview, { plan, times, timeZone }: OpenLog): void {
  preview.timeZone = timeZone;
  if (!times) return;
  const { index } = plan.roles.time!;
  preview.columns[index].format = times.format;
  for (const row of preview.sampleRows)
    row.time = new Date(times.tryRead(row.cells[index]?.trim() ?? '')).toJSON();
}

function showGuesses({ columns }: ImportPreview): void {
  const plain = columns.filter(({ use }) => use === 'domain' || use === null);
  const open = roles.filter((role) => !columns.some(({ use }) => use === role));
  for (const [role, name] of Object.entries(
    guessRoles(
      plain.map(({ name }) => name),
      open,
    ),
  )) {
    plain.find((column) => column.name === name)!.guessedRole = role as Role;
  }
}
