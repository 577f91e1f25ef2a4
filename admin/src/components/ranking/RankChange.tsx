import { Badge, Group } from '@mantine/core';
import { ArrowDown, ArrowUp } from 'lucide-react';

/** `from` is -1 for a result that was not there before. */
export function RankChange({ from, to }: { from: number; to: number }) {
  if (from === to) return null;
  if (from < 0) {
    return (
      <Badge size="sm" ml="auto" flex="none">
        New
      </Badge>
    );
  }
  const [word, Arrow, colour] =
    to < from ? ['Up', ArrowUp, 'var(--rise)'] : ['Down', ArrowDown, 'var(--fall)'];
  const places = Math.abs(from - to);
  return (
    <Group
      role="img"
      aria-label={`${word} ${places}`}
      gap={1}
      ml="auto"
      flex="none"
      c={colour}
      fz="xs"
      fw={650}
    >
      <Arrow size={13} />
      {places}
    </Group>
  );
}
