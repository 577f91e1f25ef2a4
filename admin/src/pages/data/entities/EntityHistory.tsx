import { Text } from '@mantine/core';
import { graphql } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import { useDataset } from '../../../api/useDataset';
import { usePaging } from '../../../api/usePaging';
import { DataTable } from '../../../components/DataTable';
import type { EntityRef } from '../../../components/fields/EntitiesField';
import { Loaded } from '../../../components/Loaded';
import { Pager } from '../../../components/Pager';
import { Panel } from '../../../components/Panel';
import { format } from '../../../text/format';

const History = graphql(`
  query History($dataset: String!, $domain: String!, $key: String!, $after: String) {
    entity(dataset: $dataset, domain: $domain, key: $key) {
      history(first: 10, after: $after) {
        nodes {
          time
          type
          weight
          rating
          entities {
            domain
            key
            label
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export function EntityHistory({ entity }: { entity: EntityRef }) {
  const paging = usePaging();
  const answer = useApi(History, { dataset: useDataset().name, ...entity, after: paging.after });
  return (
    <Panel title="History" hint="Its events, newest first." busy={answer.busy}>
      <Loaded answer={answer}>
        {({ entity: found }) =>
          found && (
            <>
              <DataTable
                label="Events"
                rows={found.history.nodes}
                empty={<Text c="dimmed">No event names it.</Text>}
                columns={[
                  {
                    title: 'When',
                    cell: ({ time }) => <Text c="dimmed">{time ? format.time(time) : 'No time'}</Text>,
                  },
                  {
                    title: 'What',
                    cell: ({ type, entities, weight, rating }) => {
                      const [first, ...rest] = entities.filter(({ domain }) => domain !== entity.domain);
                      const details = [
                        type,
                        ...rest.map(({ domain, key, label }) => `${domain} ${label ?? key}`),
                        weight !== 1 && `weight ${weight}`,
                        rating !== null && `rated ${rating}`,
                      ];
                      return (
                        <>
                          <Text>{first && (first.label ?? `${first.domain} ${first.key}`)}</Text>
                          <Text size="xs" c="dimmed">
                            {details.filter(Boolean).join(' · ')}
                          </Text>
                        </>
                      );
                    },
                  },
                ]}
              />
              <Pager paging={paging} pageInfo={found.history.pageInfo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
