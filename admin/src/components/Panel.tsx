import { Box, Group, Loader, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title?: string;
  hint?: ReactNode;
  actions?: ReactNode;
  /** What it shows is being brought up to date. */
  busy?: boolean;
  children: ReactNode;
}

export function Panel({ title, hint, actions, busy, children }: Props) {
  return (
    <Paper component="section" aria-label={title} aria-busy={busy} withBorder radius="lg" p="md" miw={0}>
      <Stack gap="sm">
        {title && (
          <Group justify="space-between" align="start" gap="xs">
            <Box flex="1 1 16rem" miw={0}>
              <Group gap="xs" wrap="nowrap">
                <Title order={2} miw={0}>
                  {title}
                </Title>
                {busy && <Loader size={14} />}
              </Group>
              {hint && <Text c="dimmed">{hint}</Text>}
            </Box>
            {actions && <Group gap="xs">{actions}</Group>}
          </Group>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
