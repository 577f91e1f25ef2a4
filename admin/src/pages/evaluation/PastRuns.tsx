import { Anchor, Badge, Text } from '@mantine/core';
import { History } from 'lucide-react';
import { graphql, type ResultOf } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { usePaging } from '../../api/usePaging';
import { type Column, DataTable } from '../../components/DataTable';
import { Empty } from '../../components/Empty';
import { JobFragment } from '../../components/jobs/Job';
import { JobStatus } from '../../components/jobs/JobStatus';
import { Loaded } from '../../components/Loaded';
import { Pager } from '../../components/Pager';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';

const Runs = graphql(
  `
    query Runs($dataset: String!, $kind: JobKind!, $after: String) {
      jobs(dataset: $dataset, kind: $kind, first: 8, after: $after) {
        nodes {
          ...Work
          tuning {
            outcome
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [JobFragment],
);

const outcomes = {
  WON: <Badge>Won</Badge>,
  APPLIED: <Badge>Won</Badge>,
  SUPERSEDED: <Badge>Won</Badge>,
  NO_WIN: <Badge color="gray">Did not win</Badge>,
  TOO_LITTLE_DATA: <Badge color="gray">Too little data</Badge>,
};

export function PastRuns({ kind, title }: { kind: 'EVALUATION' | 'TUNING'; title: string }) {
  const route = useRoute();
  const paging = usePaging();
  const answer = useApi(Runs, { dataset: useDataset().name, kind, after: paging.after }, { pollSeconds: 3 });
  const columns: Column<ResultOf<typeof Runs>['jobs']['nodes'][number]>[] = [
    {
      title: 'Run',
      cell: ({ id, recommender, createdAt, author }) => (
        <>
          <Anchor size="sm" href={route.href('evaluation', { run: id })}>
            {recommender}, {format.time(createdAt)}
          </Anchor>
          <Text size="xs" c="dimmed">
            by {author}
          </Text>
        </>
      ),
    },
    { title: 'Status', cell: (job) => (job.tuning ? outcomes[job.tuning.outcome] : <JobStatus job={job} />) },
  ];
  return (
    <Panel title={title}>
      <Loaded answer={answer}>
        {({ jobs }) => (
          <>
            <DataTable
              label={title}
              rows={jobs.nodes}
              rowKey={({ id }) => id}
              columns={columns}
              empty={<Empty icon={History} title="None yet" />}
            />
            <Pager paging={paging} pageInfo={jobs.pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
