import { Alert, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { withLabels } from '../../text/withLabels';

export function Warnings({ messages }: { messages: string[] }) {
  if (messages.length === 0) return null;
  return (
    <Alert color="orange" icon={<TriangleAlert />}>
      <Stack gap={4}>
        {messages.map((message) => (
          <Text key={message}>{withLabels(message)}</Text>
        ))}
      </Stack>
    </Alert>
  );
}
