import {
  ActionIcon,
  Button,
  Group,
  Menu,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { ChevronDown, LogOut, Moon, Sun } from 'lucide-react';
import { session } from '../api/session';
import { useViewer } from '../api/useViewer';
import { scopes } from '../text/scopes';

export function AccountMenu() {
  const viewer = useViewer();
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  const signOut = () =>
    session.signOut().catch(({ message }) => notifications.show({ message, color: 'red' }));

  return (
    <Group gap={4} ml="auto" wrap="nowrap">
      <ActionIcon
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={`Use ${other} colours`}
        onClick={() => setColorScheme(other)}
      >
        {other === 'dark' ? <Moon size={17} /> : <Sun size={17} />}
      </ActionIcon>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="subtle" color="gray" px="xs" maw="30vw" rightSection={<ChevronDown size={15} />}>
            {viewer.name}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>This key may: {viewer.scopes.map((scope) => scopes[scope].name).join(', ')}</Menu.Label>
          <Menu.Item leftSection={<LogOut size={15} />} onClick={signOut}>
            Sign out
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
