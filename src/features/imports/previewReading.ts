import { MeanderError } from '../../platform/errors/MeanderError.js';
import { explainError } from './explainError.js';
import type { ImportControl } from './ImportControl.js';
import type { ImportOptions } from './ImportOptions.js';
import type { ImportPreview, PreviewOptions } from './ImportPreview.js';
import type { Reading } from './Reading.js';
import { firstRows } from './reading/firstRows.js';
import { placeOf } from './reading/placeOf.js';
import type { RowReader } from './reading/RowReader.js';
import type { Row } from './reading/Table.js';
import { readingWarnings } from './readingWarnings.js';

const shownRows = 10;
/** A sample may end before a date settles its column's format, so formats are judged on more. */
const settlingRows = 200_000;

/** Fills in what it learns as it goes, so that an error leaves the earlier findings. */
type Examine<Options> = (
  preview: ImportPreview,
  reading: Reading<Options>,
  batches: AsyncIterable<Row[]>,
) => Promise<RowReader>;

/** The part of a dry run that events and catalogues share. */
export async function previewReading<Options extends ImportOptions>(
  reading: Reading<Options>,
  { sampleSize, onProgress }: PreviewOptions & ImportControl,
  examine: Examine<Options>,
): Promise<ImportPreview> {
  const { table, recalled, options, headerChange } = reading;
  const size = sampleSize ?? Infinity;
  const preview: ImportPreview = {
    layout: table.layout,
    columns: table.columns.map((name) => ({
      name,
      use: null,
      domain: null,
      format: null,
      valueCount: null,
      guessedRole: null,
    })),
    sampleRows: [],
    rowCount: 0,
    complete: false,
    filteredCount: 0,
    badRowCount: 0,
    problems: [],
    timeZone: null,
    recalled,
    headerDifference: reading.headerDifference ?? null,
    warnings: readingWarnings(reading),
    error: null,
  };
  let failure: unknown = headerChange;
  try {
    for await (const rows of firstRows(table, Math.min(shownRows, size)).rows()) {
      for (const { line, cells } of rows)
        preview.sampleRows.push({ ...placeOf(line, table.fileNames), cells, time: null });
    }
    const batches = firstRows(table, size).rows((share) => onProgress?.({ phase: 'reading', share }));
    const reader = await examine(
      preview,
      { ...reading, table: firstRows(table, Math.max(size, settlingRows)) },
      batches,
    );
    const { rowCount, filteredCount, badRows } = reader;
    Object.assign(preview, {
      rowCount,
      filteredCount,
      badRowCount: badRows.count,
      problems: badRows.problems,
    });
    preview.complete = rowCount < size;
    if (!options.skipBadRows || badRows.count === rowCount - filteredCount) reader.throwIfFailing();
  } catch (error) {
    if (!(error instanceof MeanderError)) throw error;
    failure ??= explainError(error, reading);
  }
  if (failure instanceof MeanderError)
    preview.error = { message: failure.message, option: failure.field?.[0].toString() ?? null };
  return preview;
}
