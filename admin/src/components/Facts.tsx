import { Box, Text } from '@mantine/core';
import { Fragment } from 'react';

export function Facts({ facts }: { facts: [name: string, value: string][] }) {
  return (
    <Box
      component="dl"
      display="grid"
      m={0}
      style={{ gridTemplateColumns: 'fit-content(50%) minmax(0, 1fr)', gap: '4px 24px' }}
    >
      {facts.map(([name, value]) => (
        <Fragment key={name}>
          <Text component="dt" c="dimmed" miw={0}>
            {name}
          </Text>
          <Text component="dd">{value}</Text>
        </Fragment>
      ))}
    </Box>
  );
}
