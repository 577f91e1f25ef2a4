import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import { Check, Copy } from 'lucide-react';

export function CodeBlock({ label, code }: { label: string; code: string }) {
  return (
    <Stack gap={4}>
      <Group justify="space-between">
        <Text fw={500}>{label}</Text>
        <CopyButton value={code}>
          {({ copied, copy }) => (
            <Button
              variant="light"
              size="compact-sm"
              aria-label={`Copy ${label}`}
              leftSection={copied ? <Check size={14} /> : <Copy size={14} />}
              onClick={copy}
            >
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
      </Group>
      <Code block role="group" aria-label={label} tabIndex={0} mah={360} style={{ userSelect: 'all' }}>
        {code}
      </Code>
    </Stack>
  );
}
