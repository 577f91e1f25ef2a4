import { Anchor, Badge, Box, Drawer, Text, TextInput } from '@mantine/core';
import { Search, SearchX } from 'lucide-react';
import { useState } from 'react';
import { graphql } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import { useDataset } from '../../../api/useDataset';
import { usePaging } from '../../../api/usePaging';
import { useSettled } from '../../../api/useSettled';
import { DataTable } from '../../../components/DataTable';
import { Empty } from '../../../components/Empty';
import { ChoiceField } from '../../../components/fields/ChoiceField';
import { DomainSelect } from '../../../components/fields/DomainSelect';
import { Loaded } from '../../../components/Loaded';
import { Pager } from '../../../components/Pager';
import { Panel } from '../../../components/Panel';
import { useRoute } from '../../../routing/useRoute';
import { attributesOf } from './attributesOf';
import { EntityDetails } from './EntityDetails';

const Entities = graphql(`
  query Entities($dataset: String!, $domain: String!, $search: String, $hidden: Boolean, $after: String) {
    entities(dataset: $dataset, domain: $domain, search: $search, hidden: $hidden, first: 20, after: $after) {
      nodes {
        domain
        key
        label
        hidden
        attributes
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const visibilities = { all: 'Shown and hidden', shown: 'Only shown', hidden: 'Only hidden' };

export function EntitiesTab() {
  const route = useRoute();
  const dataset = useDataset();
  const domain = route.params.get('domain') ?? dataset.itemDomain ?? dataset.domains[0].name;
  const opened = route.params.get('key');
  const [search, setSearch] = useState('');
  const [visibility, setVisibility] = useState<keyof typeof visibilities>('all');

  const filter = {
    domain,
    search: useSettled(search) || null,
    hidden: visibility === 'all' ? null : visibility === 'hidden',
  };
  const paging = usePaging(JSON.stringify(filter));
  const answer = useApi(Entities, { dataset: dataset.name, ...filter, after: paging.after });
  const close = () => route.replace({ domain });

  return (
    <Panel busy={answer.busy}>
      <div className="fields">
        <DomainSelect
          aria-label="Domain"
          only={({ kind }) => kind === 'LOGGED'}
          value={domain}
          onChange={(name) => route.replace({ domain: name })}
        />
        <TextInput
          type="search"
          aria-label="Search"
          placeholder="Search by key or name"
          flex="4 1 14rem"
          leftSection={<Search size={15} />}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <ChoiceField
          aria-label="Visibility"
          flex="1 1 11rem"
          choices={visibilities}
          value={visibility}
          onChange={setVisibility}
        />
      </div>
      <Loaded answer={answer}>
        {({ entities: { nodes, pageInfo } }) => {
          const attributes =
            dataset.domains.find(({ name }) => name === nodes[0]?.domain)?.attributes.slice(0, 5) ?? [];
          type Row = (typeof nodes)[number];
          return (
            <>
              {nodes.length > 0 && attributes.length === 0 && !nodes.some(({ label }) => label) && (
                <Text c="dimmed">
                  These have only keys. Import a catalogue to give them names and attributes.
                </Text>
              )}
              <DataTable
                label="Entities"
                rows={nodes}
                empty={
                  <Empty
                    icon={SearchX}
                    title="Nothing matches"
                    hint="Try fewer letters, or another domain."
                  />
                }
                columns={[
                  {
                    title: 'Name',
                    cell: (entity) => (
                      <Box miw={200}>
                        <Anchor
                          size="sm"
                          fw={500}
                          mr="xs"
                          href={route.href('data', { domain: entity.domain, key: entity.key })}
                        >
                          {entity.label ?? entity.key}
                        </Anchor>
                        {entity.hidden && <Badge color="gray">Hidden</Badge>}
                      </Box>
                    ),
                  },
                  ...(nodes.some(({ label }) => label)
                    ? [
                        {
                          title: 'Key',
                          cell: ({ key }: Row) => (
                            <Text c="dimmed" truncate>
                              {key}
                            </Text>
                          ),
                        },
                      ]
                    : []),
                  ...attributes.map(({ name }) => ({
                    title: name,
                    cell: (entity: Row) => (
                      <Text lineClamp={1}>{new Map(attributesOf(entity)).get(name)}</Text>
                    ),
                  })),
                ]}
              />
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          );
        }}
      </Loaded>
      <Drawer opened={opened !== null} onClose={close} title={opened && `${domain} ${opened}`}>
        {opened !== null && (
          <EntityDetails key={`${domain} ${opened}`} subject={{ domain, key: opened }} onErased={close} />
        )}
      </Drawer>
    </Panel>
  );
}
