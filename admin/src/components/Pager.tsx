import { Button, Group, Text } from '@mantine/core';
import type { Paging } from '../api/usePaging';

interface Props {
  paging: Paging;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export function Pager({ paging, pageInfo: { hasNextPage, endCursor } }: Props) {
  if (paging.page === 1 && !hasNextPage) return null;
  // Until the next page has come, the cursor on show is the one that was just followed.
  const forward = () => endCursor !== paging.after && paging.forward(endCursor!);
  return (
    <Group justify="end" gap="xs">
      <Text c="dimmed">Page {paging.page}</Text>
      <Button variant="default" size="xs" disabled={paging.page === 1} onClick={paging.back}>
        Previous
      </Button>
      <Button variant="default" size="xs" disabled={!hasNextPage} onClick={forward}>
        Next
      </Button>
    </Group>
  );
}
