import { Text } from '@mantine/core';
import type { ResultOf } from 'gql.tada';
import { History } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { usePaging } from '../../api/usePaging';
import { type Column, DataTable } from '../../components/DataTable';
import { Empty } from '../../components/Empty';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { Pager } from '../../components/Pager';
import { Panel } from '../../components/Panel';
import { format } from '../../text/format';

const AuditLog = graphql(`
  query AuditLog($after: String) {
    auditLog(first: 20, after: $after) {
      nodes {
        time
        author
        channel
        dataset
        subject
        name
        action
        changes {
          field
          before
          after
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

type Entry = ResultOf<typeof AuditLog>['auditLog']['nodes'][number];

const shownChanges = 4;
const channels = {
  API: 'through the API',
  CONSOLE: 'in the console',
  COMMAND_LINE: 'by a command',
  JOB: 'by a job',
};

function describe({ action, subject, name }: Entry): string {
  const words = `${action.slice(1)} ${subject.replace('_', ' ')}`.toLowerCase();
  return `${action[0]}${words}${name === null ? '' : ` “${name}”`}`;
}

/** What a new or deleted thing was set to would crowd out the rest. */
function details({ action, subject, changes }: Entry): string[] {
  if (subject !== 'KEY' && (action === 'CREATED' || action === 'DELETED')) return [];
  const lines = changes.slice(0, shownChanges).map(({ field, before, after }) => {
    if (before === null) return after === null ? `${field} changed` : `${field}: ${after}`;
    return `${field}: ${before} → ${after ?? 'none'}`;
  });
  return changes.length > shownChanges ? [...lines, `and ${changes.length - shownChanges} more`] : lines;
}

const noted = (text: string, notes: string[]) => (
  <>
    <Text>{text}</Text>
    {notes.map((note) => (
      <Text key={note} size="xs" c="dimmed">
        {note}
      </Text>
    ))}
  </>
);

const columns: Column<Entry>[] = [
  { title: 'When', cell: ({ time }) => format.time(time) },
  { title: 'Who', cell: ({ author, channel }) => noted(author, [channels[channel]]) },
  { title: 'Dataset', cell: ({ dataset }) => dataset },
  { title: 'What', cell: (entry) => noted(describe(entry), details(entry)) },
];

export default function AuditPage() {
  const paging = usePaging();
  const answer = useApi(AuditLog, { after: paging.after });
  return (
    <Page title="Audit log" hint="Who changed which configuration. It never names a user or an item.">
      <Panel>
        <Loaded answer={answer}>
          {({ auditLog }) => (
            <>
              <DataTable
                label="Changes"
                rows={auditLog.nodes}
                columns={columns}
                empty={
                  <Empty
                    icon={History}
                    title="No changes yet"
                    hint="A new dataset or key will show up here."
                  />
                }
              />
              <Pager paging={paging} pageInfo={auditLog.pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
