import { Badge, Text } from '@mantine/core';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useApi } from '../../api/useApi';
import { usePaging } from '../../api/usePaging';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../../components/ConfirmButton';
import { DataTable } from '../../components/DataTable';
import { Loaded } from '../../components/Loaded';
import { Pager } from '../../components/Pager';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';

const Imports = graphql(`
  query Imports($dataset: String!, $after: String) {
    imports(dataset: $dataset, first: 10, after: $after) {
      nodes {
        id
        fileNames
        createdAt
        catalogueOf
        addedCount
        rejectedCount
        undoneAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const Undo = graphql(
  `
    mutation UndoImport($dataset: String!, $id: ID!) {
      importUndo(dataset: $dataset, id: $id) {
        job {
          id
        }
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function PastImports({ dataset }: { dataset: string }) {
  const route = useRoute();
  const { can } = useViewer();
  const paging = usePaging();
  const answer = useApi(Imports, { dataset, after: paging.after });
  const undo = async (id: string) => route.replace({ job: (await mutate(Undo, { dataset, id })).job!.id });
  return (
    <Panel title={`Earlier imports into “${dataset}”`}>
      <Loaded answer={answer}>
        {({ imports }) => (
          <>
            <DataTable
              label="Earlier imports"
              rows={imports.nodes}
              rowKey={({ id }) => id}
              empty={<Text c="dimmed">None yet.</Text>}
              columns={[
                { title: 'File', cell: ({ fileNames }) => <Text fw={500}>{fileNames.join(', ')}</Text> },
                { title: 'When', cell: ({ createdAt }) => format.time(createdAt) },
                {
                  title: 'Added',
                  kind: 'figure',
                  cell: ({ addedCount, catalogueOf }) =>
                    catalogueOf
                      ? format.count(addedCount, 'entry', 'entries')
                      : format.count(addedCount, 'event'),
                },
                {
                  title: 'Skipped',
                  kind: 'figure',
                  cell: ({ rejectedCount }) => format.number(rejectedCount),
                },
                {
                  title: 'Actions',
                  kind: 'actions',
                  cell: ({ id, undoneAt, catalogueOf, addedCount }) =>
                    undoneAt ? (
                      <Badge color="gray" miw="max-content">
                        Undone
                      </Badge>
                    ) : (
                      can('ADMIN') &&
                      !catalogueOf && (
                        <ConfirmButton
                          size="compact-sm"
                          question="Undo this import?"
                          consequence={`The ${format.count(addedCount, 'event')} that it added are removed, and any that it replaced come back.`}
                          onConfirm={() => undo(id)}
                        >
                          Undo
                        </ConfirmButton>
                      )
                    ),
                },
              ]}
            />
            <Pager paging={paging} pageInfo={imports.pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
