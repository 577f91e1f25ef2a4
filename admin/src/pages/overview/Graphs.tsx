import { Anchor, Badge, Text } from '@mantine/core';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { DataTable } from '../../components/DataTable';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';

const GraphsQuery = graphql(`
  query Graphs($dataset: String!) {
    dataset(name: $dataset) {
      recommenders {
        name
        graph {
          state
          nodes
          edges
          memoryBytes
        }
      }
    }
  }
`);

const states = {
  READY: { words: 'Ready', color: undefined },
  BUILDING: { words: 'Building', color: 'indigo' },
  UNBUILT: { words: 'Builds on first use', color: 'gray' },
};

export function Graphs() {
  const route = useRoute();
  const answer = useApi(GraphsQuery, { dataset: useDataset().name }, { pollSeconds: 10 });
  return (
    <Panel title="Graphs" hint="Each recommender answers from a graph in memory, which follows new events.">
      <Loaded answer={answer}>
        {({ dataset }) => (
          <DataTable
            label="Graph status"
            rows={dataset?.recommenders ?? []}
            empty={<Text c="dimmed">There is no recommender yet.</Text>}
            columns={[
              {
                title: 'Recommender',
                cell: ({ name }) => (
                  <Anchor size="sm" fw={600} href={route.href('recommenders', { name })}>
                    {name}
                  </Anchor>
                ),
              },
              {
                title: 'Status',
                cell: ({ graph }) => (
                  <Badge color={states[graph.state].color} miw="max-content">
                    {states[graph.state].words}
                  </Badge>
                ),
              },
              {
                title: 'Nodes / links',
                kind: 'figure',
                cell: ({ graph: { nodes, edges } }) =>
                  nodes === null ? '–' : `${format.compact(nodes)} / ${format.compact(edges ?? 0)}`,
              },
              {
                title: 'Memory',
                kind: 'figure',
                cell: ({ graph: { memoryBytes } }) =>
                  memoryBytes === null ? '–' : format.megabytes(memoryBytes),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
