import { AppShell, Box, Burger, Drawer, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useViewer } from '../api/useViewer';
import { pages } from '../pages/pages';
import { useRoute } from '../routing/useRoute';
import { AccountMenu } from './AccountMenu';
import { Brand } from './Brand';
import { CurrentPage } from './CurrentPage';
import { DatasetSwitch } from './DatasetSwitch';
import { Navigation } from './Navigation';

export function Frame() {
  const route = useRoute();
  const { can } = useViewer();
  const [menuOpen, menu] = useDisclosure();
  const allowed = pages.filter(({ scope }) => !scope || can(scope));
  const current = route.page ? pages.find(({ path }) => path === route.page) : allowed[0];
  const navigation = <Navigation pages={allowed} current={current} onChoose={menu.close} />;

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 212, breakpoint: 'sm', collapsed: { mobile: true } }}
      padding={{ base: 'sm', sm: 'lg' }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="xs" wrap="nowrap">
          <Burger opened={menuOpen} onClick={menu.toggle} hiddenFrom="sm" size="sm" aria-label="Menu" />
          <Box visibleFrom="sm" w={206}>
            <Brand />
          </Box>
          <DatasetSwitch page={current?.path ?? ''} />
          <AccountMenu />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="sm" visibleFrom="sm">
        {navigation}
      </AppShell.Navbar>
      <Drawer opened={menuOpen} onClose={menu.close} position="left" size={260} title="Meander">
        {navigation}
      </Drawer>
      <AppShell.Main>
        <Box maw={1400} mx="auto">
          <CurrentPage key={current?.path} page={current} />
        </Box>
      </AppShell.Main>
    </AppShell>
  );
}
