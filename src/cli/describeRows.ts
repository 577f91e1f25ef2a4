import { formatOptions } from '../features/imports/formatOptions.js';
import type { ImportSummary } from '../features/imports/ImportSummary.js';
import { counted } from './counted.js';

/** The details that the summaries of both kinds of import start with. */
export function describeRows(summary: ImportSummary): Record<string, string | false> {
  const { recalled, filteredCount, rejectedCount, rejectsPath, problems } = summary;
  const skipped = [
    `${counted(rejectedCount, 'bad row')}, written to ${rejectsPath}`,
    ...problems.slice(0, 5).map(({ message }) => message),
  ];
  return {
    Remembered: formatOptions(recalled),
    Filtered: filteredCount > 0 && `${counted(filteredCount, 'row')} left out by --where`,
    Skipped: rejectedCount > 0 && skipped.join('\n'),
  };
}
