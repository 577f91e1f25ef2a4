import { Text } from '@mantine/core';
import type { Estimate } from './Estimate';
import { figures } from './figures';

export function EstimateCell({ estimate, show }: { estimate: Estimate; show(value: number): string }) {
  return (
    <>
      <Text fw={600}>{show(estimate.value)}</Text>
      <Text size="xs" c="dimmed">
        {figures.range(estimate, show)}
      </Text>
    </>
  );
}
