import { Alert, Button, Text } from '@mantine/core';
import { CircleAlert, Lock } from 'lucide-react';
import type { Failure } from '../api/Failure';

const lasting = ['FORBIDDEN', 'BAD_USER_INPUT', 'LIMIT_EXCEEDED'];

export function Problem({ failure, onRetry }: { failure?: Failure; onRetry?(): void }) {
  if (!failure) return null;
  const forbidden = failure.code === 'FORBIDDEN';
  return (
    <Alert
      color={forbidden ? 'gray' : 'red'}
      icon={forbidden ? <Lock /> : <CircleAlert />}
      title={forbidden && 'Your key does not allow this'}
    >
      <Text style={{ whiteSpace: 'pre-line' }}>{failure.message}</Text>
      {onRetry && !lasting.includes(failure.code) && (
        <Button variant="default" size="xs" mt="xs" onClick={onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  );
}
