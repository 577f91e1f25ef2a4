import { Group, Text } from '@mantine/core';
import logo from './logo.svg';

export function Brand() {
  return (
    <Group gap="xs" wrap="nowrap">
      <img src={logo} alt="" width={28} height={28} />
      <Text size="lg" fw={700} lts={-0.3}>
        Meander
      </Text>
    </Group>
  );
}
