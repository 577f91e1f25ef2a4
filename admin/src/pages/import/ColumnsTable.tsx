import { Text } from '@mantine/core';
import { DataTable } from '../../components/DataTable';
import { ChoiceField } from '../../components/fields/ChoiceField';
import { format } from '../../text/format';
import { columnUses } from './columnUses';
import type { Preview } from './Preview';
import type { Source } from './Source';

interface Props {
  preview: Preview;
  kind: Source['kind'];
  uses?: string[];
  onChange(index: number, use: string): void;
}

/** A row for each of the file's columns, with its first cells and its use. */
export function ColumnsTable({ preview: { columns, sampleRows, timeZone }, kind, uses, onChange }: Props) {
  const rows = columns.map((column, index) => ({
    ...column,
    index,
    title: column.name || `Column ${index + 1}`,
  }));
  const time = sampleRows[0]?.time;
  const firstTime =
    time &&
    new Date(time).toLocaleString('en-GB', {
      dateStyle: 'long',
      timeStyle: 'short',
      timeZone: timeZone ?? 'UTC',
    });
  return (
    <DataTable
      label="Columns"
      rows={rows}
      columns={[
        { title: 'Column', cell: ({ title }) => <Text fw={600}>{title}</Text> },
        {
          title: 'Use as',
          cell: ({ title, index }) => (
            <ChoiceField
              aria-label={`Use ${title} as`}
              w={160}
              choices={columnUses[kind]}
              disabled={!uses}
              value={uses?.[index] ?? ''}
              onChange={(use) => onChange(index, use)}
            />
          ),
        },
        {
          title: 'First rows',
          cell: ({ index, use }) => (
            <>
              <Text truncate miw={200}>
                {sampleRows
                  .slice(0, 5)
                  .map(({ cells }) => cells[index] || '–')
                  .join('  ·  ')}
              </Text>
              {use === 'time' && firstTime && (
                <Text size="xs" c="dimmed">
                  The first is read as {firstTime}, in {timeZone}
                </Text>
              )}
            </>
          ),
        },
        {
          title: 'Different values',
          kind: 'figure',
          cell: ({ valueCount }) => valueCount !== null && format.number(valueCount),
        },
      ]}
    />
  );
}
