import type { ImportSummary } from './ImportSummary.js';
import type { RejectsFile } from './reading/RejectsFile.js';
import type { RowReader } from './reading/RowReader.js';

export function summaryOfRows(
  { rowCount, filteredCount, badRows }: RowReader,
  rejects: RejectsFile | undefined,
): Pick<ImportSummary, 'rowCount' | 'filteredCount' | 'rejectedCount' | 'rejectsPath' | 'problems'> {
  const rejectsPath = rejects?.path ?? null;
  return { rowCount, filteredCount, rejectedCount: badRows.count, rejectsPath, problems: badRows.problems };
}
