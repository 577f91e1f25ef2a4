import { formatOptions } from '../features/imports/formatOptions.js';
import type { ImportPreview, PreviewColumn } from '../features/imports/ImportPreview.js';
import { counted } from './counted.js';
import { formatSummary } from './formatSummary.js';
import { formatTable } from './formatTable.js';

const shortened = (cell: string): string => (cell.length > 30 ? `${cell.slice(0, 29)}…` : cell);

/** A dry run, for a person to read. Its error is left to the caller. */
export function describePreview(preview: ImportPreview): string {
  const { layout, columns, sampleRows, rowCount, filteredCount, badRowCount, problems } = preview;
  const checked = `${preview.complete ? 'all' : 'the first'} ${counted(rowCount, 'row')}`;
  const hasTimes = sampleRows.some(({ time }) => time !== null);
  const summary = formatSummary(
    `Dry run${rowCount > 0 ? ` of ${checked}` : ''}. Nothing was imported.`,
    {
      Format: [
        layout.format,
        layout.delimiter && `by ${JSON.stringify(layout.delimiter)}`,
        layout.sheet && `sheet "${layout.sheet}"`,
      ]
        .filter(Boolean)
        .join(' '),
      Remembered: formatOptions(preview.recalled),
      Zone: hasTimes && preview.timeZone,
      Filtered: filteredCount > 0 && `${counted(filteredCount, 'row')} left out by --where`,
      'Bad rows':
        badRowCount > 0 &&
        [badRowCount.toLocaleString('en'), ...problems.map(({ message }) => message)].join('\n'),
    },
    preview.warnings,
  );
  const uses = formatTable([['COLUMN', 'USE', 'READ AS'], ...columns.map(describeColumn)]);
  const sample = formatTable([
    ['LINE', ...columns.map(({ name }) => name), ...(hasTimes ? ['TIME READ'] : [])],
    ...sampleRows.map(({ line, cells, time }) => [
      String(line),
      ...columns.map((_, index) => shortened(cells[index] ?? '')),
      ...(hasTimes ? [time ?? ''] : []),
    ]),
  ]);
  return [summary, uses, sample].join('\n\n');
}

function describeColumn(
  { name, use, format, valueCount, guessedRole }: PreviewColumn,
  index: number,
): string[] {
  const guess = guessedRole ? ` (--${guessedRole}?)` : '';
  const values = valueCount === null ? '' : counted(valueCount, 'key');
  return [name || String(index + 1), `${use ?? ''}${guess}`.trim(), format ?? values];
}
