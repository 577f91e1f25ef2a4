import type { Database } from '../../platform/database/Database.js';
import { checkName } from '../checks/checkName.js';
import { countEvents } from '../datasets/store/countEvents.js';
import { findDataset } from '../datasets/store/findDataset.js';
import { listRecommenders } from '../recommenders/store/listRecommenders.js';
import type { CodedRows } from './events/CodedRows.js';
import type { EventImportOptions, EventImportSummary } from './events/EventImport.js';
import { fitRecommenders } from './events/fitRecommenders.js';
import { type Load, type LoadedLog, loadLog } from './events/loadLog.js';
import { openLog } from './events/openLog.js';
import { openLogReading } from './events/openLogReading.js';
import { planColumns } from './events/planColumns.js';
import { type ScannedLog, scanLog } from './events/scanLog.js';
import { warningsFor } from './events/warningsFor.js';
import type { ImportControl } from './ImportControl.js';
import { digestOfFile } from './reading/digestOfFile.js';
import type { InputFile } from './reading/InputFile.js';
import { type FileSources, withFiles } from './reading/withFiles.js';
import { refusal } from './refusal.js';
import { Spool } from './Spool.js';
import { draftStore } from './store/draftStore.js';
import { importStore } from './store/importStore.js';
import { inImportTurn } from './store/inImportTurn.js';
import { summaryOfRows } from './summaryOfRows.js';
import { runReading } from './runReading.js';

const largeLoad = 10_000;

/** Adds the new rows of some files to a dataset, which it creates if need be. It does all of that or nothing. */
export async function importEvents(
  db: Database,
  sources: FileSources,
  options: EventImportOptions,
  control: ImportControl = {},
): Promise<EventImportSummary> {
  checkName(options.dataset, ['dataset']);
  const rows = await Spool.open<CodedRows>();
  const { log, isFirst, summary } = await withFiles(sources, control.signal, (files) =>
    inImportTurn(db, options.dataset, control, (transaction) =>
      run({ ...control, db, transaction, rows }, files, options),
    ),
  ).finally(() => rows.close());
  const repeats = await fitRecommenders(db, log, isFirst);
  if (summary.addedCount >= largeLoad) await importStore.analyze(db);
  return { ...summary, repeats };
}

async function run(
  turn: ImportControl & Pick<Load, 'db' | 'transaction'> & { rows: Spool<CodedRows> },
  files: InputFile[],
  options: EventImportOptions,
): Promise<{ log: ScannedLog; isFirst: boolean; summary: Omit<EventImportSummary, 'repeats'> }> {
  const { db, transaction, signal, onProgress } = turn;
  const before = await findDataset(db, options.dataset);
  const earlier = before ? await importStore.listOfEvents(db, before.id) : [];
  const hasEvents = before !== null && (await countEvents(db, before.id)) > 0;
  const recommenders = before ? await listRecommenders(db, before.id) : [];
  // Having none also mends an import that was killed between its commit and the saving of the starters.
  const isFirst = !hasEvents || recommenders.length === 0;
  const reading = await openLogReading(files, options, { dataset: before, earlier }, { signal });

  return runReading(files, reading, async (rejects) => {
    const plan = planColumns(reading.table.columns, reading.options, before);
    const { userDomain, itemDomain } = before ?? plan;
    const hasItems =
      (isFirst && userDomain && itemDomain) || recommenders.some(({ name }) => name === 'items');
    if (reading.options.repeats !== undefined && !hasItems) throw nothingToRepeat();
    const batches = reading.table.rows((share) => onProgress?.({ phase: 'reading', share }));
    const log = await scanLog(await openLog(reading, plan, before, rejects), batches, turn.rows);
    log.reader.throwIfFailing();

    const dataset = before ?? (await draftStore.insertDataset(transaction, options.dataset, log.timeZone));
    const fileDigests = await Promise.all(files.map(digestOfFile));
    const loaded = await loadLog(
      { ...turn, dataset, created: !before, hasEvents, earlier, fileDigests },
      log,
    );
    const counts = summaryOfRows(log.reader, rejects);
    const { rowCount, filteredCount, rejectedCount } = counts;
    const summary = {
      dataset: dataset.name,
      created: !before,
      ...counts,
      ...describe(log, loaded),
      alreadyThereCount: rowCount - filteredCount - rejectedCount - loaded.addedCount - loaded.erasedCount,
      warnings: warningsFor(log, before),
    };
    return { log, isFirst, summary };
  });
}

type Described = Omit<LoadedLog, 'domains' | 'types'> &
  Pick<EventImportSummary, 'roles' | 'domains' | 'addedEventTypes' | 'timeZone' | 'timeFormat' | 'recalled'>;

function describe(
  { plan, keys, timeZone, times, reading }: ScannedLog,
  { domains, types, ...counts }: LoadedLog,
): Described {
  return {
    ...counts,
    roles: Object.fromEntries(
      Object.entries(plan.roles).flatMap(([role, column]) => (column ? [[role, column.name]] : [])),
    ),
    domains: domains.map(({ name, added }, index) => ({ name, added, valueCount: keys[index].length })),
    addedEventTypes: types.filter(({ added }) => added).map(({ name }) => name),
    timeZone,
    timeFormat: times?.format ?? null,
    recalled: reading.recalled,
  };
}

function nothingToRepeat(): Error {
  const message =
    '--repeats and --no-repeats set the recommender "items", which this dataset would not have. A new dataset gets it when it has a user and an item column.';
  return refusal(message, 'repeats');
}
