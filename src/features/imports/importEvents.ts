import { basename } from 'node:path';
import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { checkName } from '../checks/checkName.js';
import { checkTimeZone } from '../datasets/checkTimeZone.js';
import { countEvents } from '../datasets/store/countEvents.js';
import { findDataset } from '../datasets/store/findDataset.js';
import { retryAfterRace } from '../privacy/retryAfterRace.js';
import { listRecommenders } from '../recommenders/store/listRecommenders.js';
import { openTimeColumn } from './cells/openTimeColumn.js';
import type { CodedRows } from './events/CodedRows.js';
import type { EventImportOptions, EventImportSummary } from './events/EventImport.js';
import { fitRecommenders } from './events/fitRecommenders.js';
import { loadLog } from './events/loadLog.js';
import { planColumns } from './events/planColumns.js';
import { scanLog } from './events/scanLog.js';
import { warningsFor } from './events/warningsFor.js';
import type { ImportControl } from './ImportControl.js';
import { openTable } from './reading/openTable.js';
import { Spool } from './Spool.js';
import { draftStore } from './store/draftStore.js';
import { importStore } from './store/importStore.js';
import { inImportTurn } from './store/inImportTurn.js';
import { inSavepoint } from './store/inSavepoint.js';

const largeLoad = 10_000;

/** Adds a file's new rows to a dataset, which it creates if need be. It does all of that or nothing. */
export async function importEvents(
  db: Database,
  path: string,
  options: EventImportOptions,
  control: ImportControl = {},
): Promise<EventImportSummary> {
  const name = options.dataset;
  checkName(name, ['dataset']);
  if (options.timeZone !== undefined) checkTimeZone(options.timeZone, ['timeZone']);
  const table = await openTable(path, options, control.signal);
  const spool = await Spool.open<CodedRows>();

  const { log, isFirst, summary } = await inImportTurn(db, name, control, async (transaction) => {
    const before = await findDataset(db, name);
    const plan = planColumns(table.columns, options, before);
    const hasEvents = before !== null && (await countEvents(db, before.id)) > 0;
    const recommenders = before ? await listRecommenders(db, before.id) : [];
    // Having none also mends an import that was killed between its commit and the saving of the starters.
    const isFirst = !hasEvents || recommenders.length === 0;
    const { userDomain, itemDomain } = before ?? plan;
    const hasItems =
      (isFirst && userDomain && itemDomain) || recommenders.some(({ name }) => name === 'items');
    if (options.repeats !== undefined && !hasItems) throw nothingToRepeat();

    const timeZone = options.timeZone ?? before?.timeZone ?? 'UTC';
    const times =
      plan.roles.time && (await openTimeColumn(table, plan.roles.time.index, timeZone, options.timeFormat));
    const rows = table.rows((share) => control.onProgress?.({ phase: 'reading', share }));
    const log = await scanLog(rows, plan, times, spool);

    const dataset = before ?? (await draftStore.insertDataset(transaction, name, timeZone));
    const load = {
      ...control,
      db,
      dataset,
      created: !before,
      hasEvents,
      fileName: basename(path),
    };
    const { domains, types, ...counts } = await retryAfterRace(() =>
      inSavepoint(transaction, (attempt) => loadLog({ ...load, transaction: attempt }, log)),
    );
    const summary: Omit<EventImportSummary, 'repeats'> = {
      dataset: name,
      created: !before,
      rowCount: log.rowCount,
      ...counts,
      alreadyThereCount: log.rowCount - counts.addedCount - counts.erasedCount,
      roles: Object.fromEntries(
        Object.entries(plan.roles).flatMap(([role, column]) => (column ? [[role, column.name]] : [])),
      ),
      domains: domains.map(({ name, added }, index) => ({ name, added, valueCount: log.keys[index].length })),
      addedEventTypes: types.filter(({ added }) => added).map(({ name }) => name),
      timeZone,
      timeFormat: times?.format ?? null,
      warnings: warningsFor(log, domains, before, timeZone),
    };
    return { log, isFirst, summary };
  }).finally(() => spool.close());

  const repeats = await fitRecommenders(db, options, log, isFirst);
  if (summary.addedCount >= largeLoad) await importStore.analyze(db);
  return { ...summary, repeats };
}

function nothingToRepeat(): MeanderError {
  const message =
    '--repeats and --no-repeats set the recommender "items", which this dataset would not have. A new dataset gets it when it has a user and an item column.';
  return new MeanderError('BAD_USER_INPUT', message, ['repeats']);
}
