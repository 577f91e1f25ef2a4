import { checkTimeZone } from '../../datasets/checkTimeZone.js';
import type { Dataset } from '../../datasets/Dataset.js';
import { CellFormats } from '../CellFormats.js';
import { openTimeColumn, type TimeColumn } from '../cells/openTimeColumn.js';
import { readIsoTime } from '../cells/readIsoTime.js';
import type { Reading } from '../Reading.js';
import type { RejectsFile } from '../reading/RejectsFile.js';
import { RowReader } from '../reading/RowReader.js';
import type { EventImportOptions } from './EventImport.js';
import type { ColumnPlan } from './planColumns.js';

/** A log whose formats are settled, ready for its rows to be read. */
export interface OpenLog {
  reading: Reading<EventImportOptions>;
  plan: ColumnPlan;
  timeZone: string;
  times: TimeColumn | undefined;
  formats: CellFormats;
  reader: RowReader;
}

export async function openLog(
  reading: Reading<EventImportOptions>,
  plan: ColumnPlan,
  dataset: Dataset | null,
  rejects?: RejectsFile,
): Promise<OpenLog> {
  const { table, options, usual } = reading;
  const timeZone = options.timeZone ?? dataset?.timeZone ?? 'UTC';
  checkTimeZone(timeZone, ['timeZone']);
  const column = plan.roles.time;
  const times =
    column &&
    (await openTimeColumn(table, column, timeZone, { given: options.timeFormat, usual: usual.timeFormat }));
  const formats = new CellFormats(reading);
  const rules = formats.rules(
    times && {
      column,
      ofCell: (text) => times.read(text.trim()),
      ofValue: (text) => readIsoTime(text, timeZone),
    },
  );
  const reader = new RowReader(table, { ...rules, unnamed: plan.unnamed, rejects });
  return { reading, plan, timeZone, times, formats, reader };
}
