import { ColorSwatch, Group, Text } from '@mantine/core';

export function Legend({ entries }: { entries: { label: string; colour: string }[] }) {
  return (
    <Group gap="2px 14px">
      {entries.map(({ label, colour }, index) => (
        <Group key={index} gap={5} wrap="nowrap" maw="100%">
          <ColorSwatch color={colour} size={9} withShadow={false} />
          <Text size="xs" c="dimmed" truncate>
            {label}
          </Text>
        </Group>
      ))}
    </Group>
  );
}
