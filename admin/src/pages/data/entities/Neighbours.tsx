import { Anchor, Text } from '@mantine/core';
import { useState } from 'react';
import { counterpartOf } from '../../../api/counterpartOf';
import { graphql } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import { useDataset } from '../../../api/useDataset';
import { DataTable } from '../../../components/DataTable';
import { DomainSelect } from '../../../components/fields/DomainSelect';
import type { EntityRef } from '../../../components/fields/EntitiesField';
import { Loaded } from '../../../components/Loaded';
import { Panel } from '../../../components/Panel';
import { useRoute } from '../../../routing/useRoute';
import { domainLabel } from '../../../text/domainLabel';
import { format } from '../../../text/format';

const NeighboursQuery = graphql(`
  query Neighbours($dataset: String!, $domain: String!, $of: EntityRefInput!) {
    overview(dataset: $dataset) {
      domain(name: $domain) {
        name
        neighbours(of: $of, first: 7) {
          key
          label
          eventCount
        }
      }
    }
  }
`);

export function Neighbours({ entity }: { entity: EntityRef }) {
  const route = useRoute();
  const dataset = useDataset();
  const [domain, setDomain] = useState(counterpartOf(dataset, entity.domain));
  const answer = useApi(NeighboursQuery, { dataset: dataset.name, domain, of: entity });
  const choice = (
    <DomainSelect
      aria-label="Domain of the neighbours"
      size="xs"
      w={140}
      only={({ name }) => name !== entity.domain}
      value={domain}
      onChange={setDomain}
    />
  );
  return (
    <Panel title="Neighbours" hint="What it shares the most events with." actions={choice} busy={answer.busy}>
      <Loaded answer={answer}>
        {({ overview }) => {
          const { name, neighbours } = overview.domain;
          const logged = dataset.domains.some((other) => other.name === name && other.kind === 'LOGGED');
          return (
            <DataTable
              label="Neighbours"
              rows={neighbours}
              empty={<Text c="dimmed">None in this domain.</Text>}
              columns={[
                {
                  title: domainLabel(name),
                  cell: ({ key, label }) =>
                    logged ? (
                      <Anchor size="sm" href={route.href('data', { domain: name, key })}>
                        {label ?? key}
                      </Anchor>
                    ) : (
                      key
                    ),
                },
                {
                  title: 'Shared events',
                  kind: 'figure',
                  cell: ({ eventCount }) => format.number(eventCount),
                },
              ]}
            />
          );
        }}
      </Loaded>
    </Panel>
  );
}
