import { Paper, Text } from '@mantine/core';

export function Figure({ label, value, note }: { label: string; value: string; note?: string }) {
  return (
    <Paper withBorder radius="lg" p="md" role="group" aria-label={label}>
      <Text c="dimmed" fw={500} truncate>
        {label}
      </Text>
      <Text fz={26} fw={650} lts={-0.5} lh={1.3}>
        {value}
      </Text>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </Paper>
  );
}
