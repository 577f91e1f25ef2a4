import { Stack, Tabs } from '@mantine/core';
import { Page } from '../../components/Page';
import { useRoute } from '../../routing/useRoute';
import { AttributesTab } from './AttributesTab';
import { DatasetTab } from './DatasetTab';
import { DerivedTab } from './derived/DerivedTab';
import { EntitiesTab } from './entities/EntitiesTab';
import { EventTypesTab } from './EventTypesTab';

const tabs = [
  { name: 'entities', title: 'Browse', View: EntitiesTab },
  { name: 'derived', title: 'Ranges and groups', View: DerivedTab },
  { name: 'attributes', title: 'Attributes', View: AttributesTab },
  { name: 'types', title: 'Event types', View: EventTypesTab },
  { name: 'dataset', title: 'Dataset', View: DatasetTab },
];

export default function DataPage() {
  const route = useRoute();
  const current = tabs.find(({ name }) => name === route.params.get('tab')) ?? tabs[0];
  return (
    <Page title="Data" hint="Look up users and items, and tell Meander how to read the log.">
      <Tabs value={current.name} onChange={(tab) => route.replace({ tab })}>
        <Tabs.List mb="md">
          {tabs.map(({ name, title }) => (
            <Tabs.Tab key={name} value={name}>
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={current.name}>
          <Stack>
            <current.View />
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
