import { NavLink, Stack, Text } from '@mantine/core';
import type { PageEntry } from '../pages/pages';
import { useRoute } from '../routing/useRoute';

interface Props {
  pages: PageEntry[];
  current?: PageEntry;
  onChoose(): void;
}

export function Navigation({ pages, current, onChoose }: Props) {
  const route = useRoute();
  return [...Map.groupBy(pages, ({ section }) => section)].map(([section, entries]) => (
    <Stack key={section} gap={2} mb="md">
      <Text size="xs" fw={600} c="dimmed" px="sm" py={4}>
        {section}
      </Text>
      {entries.map((page) => (
        <NavLink
          key={page.path}
          href={route.href(page.path)}
          label={page.title}
          leftSection={<page.icon size={17} />}
          active={page === current}
          aria-current={page === current ? 'page' : undefined}
          onClick={onChoose}
        />
      ))}
    </Stack>
  ));
}
