import { Badge, Group, Text, Timeline } from '@mantine/core';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { usePaging } from '../../api/usePaging';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Loaded } from '../../components/Loaded';
import { Pager } from '../../components/Pager';
import { Panel } from '../../components/Panel';
import { bylineOf } from './bylineOf';
import { Changes } from './Changes';
import { draftOf, type Recommender, RecommenderFragment } from './Recommender';

const Versions = graphql(
  `
    query Versions($dataset: String!, $name: String!, $first: Int!, $after: String) {
      dataset(name: $dataset) {
        recommender(name: $name) {
          versions(first: $first, after: $after) {
            edges {
              cursor
              node {
                ...Version
              }
            }
          }
        }
      }
    }
  `,
  [RecommenderFragment],
);

const Rollback = graphql(
  `
    mutation Rollback($dataset: String!, $name: String!, $version: Int!, $current: Int!) {
      recommenderRollback(
        dataset: $dataset
        recommender: $name
        version: $version
        expectedVersion: $current
      ) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

const pageSize = 10;

export function History({ published, onRestored }: { published: Recommender; onRestored(): void }) {
  const { can } = useViewer();
  const paging = usePaging();
  const subject = { dataset: useDataset().name, name: published.name };
  // One more than is shown, for the last one to be compared with.
  const answer = useApi(Versions, { ...subject, first: pageSize + 1, after: paging.after });
  const edges = answer.data?.dataset?.recommender?.versions.edges ?? [];

  async function restore(version: number) {
    await mutate(Rollback, { ...subject, version, current: published.version });
    onRestored();
    return `Version ${version} is live again.`;
  }

  return (
    <Panel title="History" hint="Every published version is kept." busy={answer.busy}>
      <Loaded answer={answer}>
        {() => (
          <Timeline bulletSize={12} lineWidth={2} active={paging.page === 1 ? 0 : -1}>
            {edges.slice(0, pageSize).map(({ node }, index) => (
              <Timeline.Item key={node.version}>
                <Group justify="space-between" wrap="nowrap" align="start">
                  <Text fw={500}>{bylineOf(node)}</Text>
                  {node.version >= published.version ? (
                    <Badge flex="none">Live</Badge>
                  ) : (
                    can('EDIT') && (
                      <ConfirmButton
                        size="compact-sm"
                        color="river"
                        flex="none"
                        question={`Go back to version ${node.version}?`}
                        consequence="It is published at once, as a new version. Any changes that you have not published are discarded."
                        onConfirm={() => restore(node.version)}
                      >
                        Roll back
                      </ConfirmButton>
                    )
                  )}
                </Group>
                {edges[index + 1] && (
                  <Changes before={draftOf(edges[index + 1].node)} after={draftOf(node)} />
                )}
              </Timeline.Item>
            ))}
          </Timeline>
        )}
      </Loaded>
      <Pager
        paging={paging}
        pageInfo={{ hasNextPage: edges.length > pageSize, endCursor: edges[pageSize - 1]?.cursor }}
      />
    </Panel>
  );
}
