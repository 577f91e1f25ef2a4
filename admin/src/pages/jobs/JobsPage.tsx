import { Anchor, Text } from '@mantine/core';
import { ListChecks } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { usePaging } from '../../api/usePaging';
import { type Column, DataTable } from '../../components/DataTable';
import { Empty } from '../../components/Empty';
import { type Job, JobFragment } from '../../components/jobs/Job';
import { JobActions } from '../../components/jobs/JobActions';
import { JobStatus } from '../../components/jobs/JobStatus';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { Pager } from '../../components/Pager';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { format } from '../../text/format';

const Jobs = graphql(
  `
    query Jobs($after: String) {
      jobs(first: 20, after: $after) {
        nodes {
          ...Work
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

function twoLines(first: string, second: string | null) {
  return (
    <>
      <Text>{first}</Text>
      <Text size="xs" c="dimmed">
        {second}
      </Text>
    </>
  );
}

function RunLink({ job: { id, kind, dataset } }: { job: Job }) {
  const href = useRoute().href('evaluation', { dataset, run: id });
  return (
    (kind === 'EVALUATION' || kind === 'TUNING') && (
      <Anchor href={href} size="sm" ml="xs">
        Open
      </Anchor>
    )
  );
}

const columns: Column<Job>[] = [
  {
    title: 'Job',
    cell: ({ kind, fileName, recommender }) =>
      twoLines(kind[0] + kind.slice(1).toLowerCase().replaceAll('_', ' '), fileName ?? recommender),
  },
  { title: 'Status', cell: (job) => <JobStatus job={job} /> },
  { title: 'Dataset', cell: ({ dataset }) => dataset },
  { title: 'Started', cell: ({ createdAt, author }) => twoLines(format.time(createdAt), `by ${author}`) },
  {
    title: 'Took',
    kind: 'figure',
    cell: ({ startedAt, finishedAt }) =>
      startedAt && finishedAt && `${format.score((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000)} s`,
  },
  {
    title: 'Actions',
    kind: 'actions',
    cell: (job) => (
      <>
        <JobActions job={job} />
        <RunLink job={job} />
      </>
    ),
  },
];

export default function JobsPage() {
  const paging = usePaging();
  const answer = useApi(Jobs, { after: paging.after }, { pollSeconds: 2 });
  return (
    <Page title="Jobs" hint="Long work, such as an import, goes on here after you leave its page.">
      <Panel>
        <Loaded answer={answer}>
          {({ jobs }) => (
            <>
              <DataTable
                label="Jobs"
                rows={jobs.nodes}
                rowKey={({ id }) => id}
                columns={columns}
                empty={<Empty icon={ListChecks} title="No jobs yet" hint="An import will show up here." />}
              />
              <Pager paging={paging} pageInfo={jobs.pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
