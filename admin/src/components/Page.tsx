import { Anchor, Box, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  hint?: ReactNode;
  /** The list that this page belongs to. */
  parent?: { title: string; href: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, hint, parent, actions, children }: Props) {
  return (
    <Stack>
      <Group justify="space-between" align="end">
        <Box flex="1 1 18rem" miw={0}>
          {parent && (
            <Anchor href={parent.href} size="sm">
              ← {parent.title}
            </Anchor>
          )}
          <Title lts={-0.4}>{title}</Title>
          {hint && <Text c="dimmed">{hint}</Text>}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
