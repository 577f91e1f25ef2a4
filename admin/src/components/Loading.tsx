import { Skeleton, Stack } from '@mantine/core';

export function Loading() {
  return (
    <Stack gap="sm" role="status" aria-label="Loading" aria-busy>
      {['40%', '100%', '85%'].map((width) => (
        <Skeleton key={width} h={24} w={width} />
      ))}
    </Stack>
  );
}
