import { ActionIcon, Button, Group, Input, Stack } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props<Row> {
  label?: string;
  hint?: string;
  /** What one row is called. */
  noun: string;
  rows: readonly Row[];
  blank: NoInfer<Row>;
  onChange(rows: Row[]): void;
  children(row: Row, change: (changes: Partial<Row>) => void, index: number): ReactNode;
}

/** A list that can be added to, changed and taken from. */
export function RowsField<Row>({ label, hint, noun, rows, blank, onChange, children }: Props<Row>) {
  return (
    <Input.Wrapper label={label} labelElement="div" description={hint}>
      <Stack gap="xs" mt={6}>
        {rows.map((row, index) => (
          <Group
            key={index}
            role="group"
            aria-label={`${noun} ${index + 1}`}
            gap={4}
            wrap="nowrap"
            align="end"
          >
            <div className="fields" style={{ flex: 1, minWidth: 0 }}>
              {children(row, (changes) => onChange(rows.with(index, { ...row, ...changes })), index)}
            </div>
            <ActionIcon
              variant="subtle"
              color="gray"
              mb={4}
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            >
              <X size={16} />
            </ActionIcon>
          </Group>
        ))}
        <div>
          <Button
            variant="light"
            size="xs"
            leftSection={<Plus size={14} />}
            onClick={() => onChange([...rows, blank])}
          >
            Add {noun}
          </Button>
        </div>
      </Stack>
    </Input.Wrapper>
  );
}
