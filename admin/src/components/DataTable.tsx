import { Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** Figures and actions sit at the right, and actions show no title. */
  kind?: 'figure' | 'actions';
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** Needed when a cell has state of its own. */
  rowKey?(row: Row): string | number;
  columns: Column<Row>[];
  empty?: ReactNode;
}

/** On a narrow screen it scrolls sideways, by keyboard too. */
export function DataTable<Row>({ label, rows, rowKey, columns, empty }: Props<Row>) {
  if (rows.length === 0) return empty;
  return (
    <div role="group" aria-label={label} tabIndex={0} style={{ overflowX: 'auto', position: 'relative' }}>
      <Table verticalSpacing={8} miw={columns.length * 100}>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, kind }, index) => (
              <Table.Th key={index} ta={kind && 'right'}>
                {kind === 'actions' ? <VisuallyHidden>{title}</VisuallyHidden> : title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, place) => (
            <Table.Tr key={rowKey?.(row) ?? place}>
              {columns.map(({ cell, kind }, index) => (
                <Table.Td
                  key={index}
                  ta={kind && 'right'}
                  maw={420}
                  style={kind && { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
                >
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
