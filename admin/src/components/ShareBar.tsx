import { Box, Flex } from '@mantine/core';
import { format } from '../text/format';

export interface Share {
  label: string;
  value: number;
  colour: string;
}

/** The parts of a whole. `length` is how much of the available width the whole takes. */
export function ShareBar({ shares, length = 1 }: { shares: Share[]; length?: number }) {
  const total = shares.reduce((sum, { value }) => sum + value, 0);
  const parts = shares
    .filter(({ value }) => value > total / 200)
    .map((share) => ({ ...share, text: `${share.label} ${format.percent(share.value / total)}` }));
  return (
    <Flex
      role="img"
      aria-label={parts.map(({ text }) => text).join(', ') || 'Nothing'}
      gap={1}
      h={10}
      w={`${Math.max(length, 0.03) * 100}%`}
      style={{ borderRadius: 3, overflow: 'hidden' }}
    >
      {parts.map(({ text, value, colour }, index) => (
        <Box key={index} title={text} bg={colour} flex={value / total} />
      ))}
    </Flex>
  );
}
