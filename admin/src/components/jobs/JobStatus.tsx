import { Badge, Progress, Stack, Text } from '@mantine/core';
import { withLabels } from '../../text/withLabels';
import type { Job } from './Job';

const states = {
  QUEUED: { words: 'Waiting', color: 'gray' },
  RUNNING: { words: 'Running', color: 'indigo' },
  SUCCEEDED: { words: 'Done', color: undefined },
  FAILED: { words: 'Failed', color: 'red' },
  CANCELLED: { words: 'Cancelled', color: 'gray' },
};

export function JobStatus({ job: { state, progress, message, error, cancelRequested } }: { job: Job }) {
  const running = state === 'RUNNING';
  return (
    <Stack gap={4}>
      <Badge color={states[state].color} miw="max-content">
        {running && cancelRequested ? 'Stopping' : states[state].words}
      </Badge>
      {running && (
        <Progress aria-label="Progress" value={100 * (progress ?? 1)} animated={progress === null} />
      )}
      {(error ?? (running && message)) && (
        <Text style={{ whiteSpace: 'pre-line' }}>{error ? withLabels(error) : message}</Text>
      )}
    </Stack>
  );
}
