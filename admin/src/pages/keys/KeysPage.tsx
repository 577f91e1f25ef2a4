import { Badge, Code, Text } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import { graphql, type ResultOf } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useApi } from '../../api/useApi';
import { usePaging } from '../../api/usePaging';
import { ConfirmButton } from '../../components/ConfirmButton';
import { type Column, DataTable } from '../../components/DataTable';
import { DialogButton } from '../../components/DialogButton';
import { Empty } from '../../components/Empty';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { Pager } from '../../components/Pager';
import { Panel } from '../../components/Panel';
import { format } from '../../text/format';
import { scopes } from '../../text/scopes';
import { NewKey } from './NewKey';

const Keys = graphql(`
  query Keys($after: String) {
    keys(after: $after) {
      nodes {
        id
        name
        prefix
        scopes
        dataset
        recommenders
        createdAt
        expiresAt
        revokedAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const Revoke = graphql(
  `
    mutation RevokeKey($id: ID!) {
      keyRevoke(id: $id) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

type Key = ResultOf<typeof Keys>['keys']['nodes'][number];

const columns: Column<Key>[] = [
  { title: 'Name', cell: ({ name }) => <Text fw={600}>{name}</Text> },
  { title: 'Begins with', cell: ({ prefix }) => <Code>{prefix}</Code> },
  { title: 'May', cell: (key) => key.scopes.map((scope) => scopes[scope].name).join(', ') },
  {
    title: 'In',
    cell: ({ dataset, recommenders }) =>
      `${dataset ?? 'All datasets'}${recommenders ? ` (${recommenders.join(', ')})` : ''}`,
  },
  { title: 'Made', cell: ({ createdAt }) => format.day(createdAt) },
  {
    title: 'Status',
    cell({ revokedAt, expiresAt }) {
      const ended = revokedAt ? 'Revoked' : expiresAt && new Date(expiresAt) <= new Date() ? 'Expired' : null;
      return (
        <Badge color={ended ? 'gray' : undefined} miw="max-content">
          {ended ?? (expiresAt ? `Until ${format.day(expiresAt)}` : 'Active')}
        </Badge>
      );
    },
  },
  {
    title: 'Actions',
    kind: 'actions',
    cell: ({ id, name, revokedAt }) =>
      !revokedAt && (
        <ConfirmButton
          size="compact-sm"
          question={`Revoke “${name}”?`}
          consequence="Whatever uses it stops working at once, and whoever signed in with it is signed out. This cannot be undone."
          onConfirm={() => mutate(Revoke, { id }).then(() => `Revoked “${name}”.`)}
        >
          Revoke
        </ConfirmButton>
      ),
  },
];

export default function KeysPage() {
  const paging = usePaging();
  const answer = useApi(Keys, { after: paging.after });
  const add = <DialogButton label="New key">{(close) => <NewKey onClose={close} />}</DialogButton>;
  return (
    <Page
      title="Keys"
      hint="Give each person and each program a key of their own, with only what they need."
      actions={add}
    >
      <Panel>
        <Loaded answer={answer}>
          {({ keys }) => (
            <>
              <DataTable
                label="Keys"
                rows={keys.nodes}
                rowKey={({ id }) => id}
                columns={columns}
                empty={
                  <Empty
                    icon={KeyRound}
                    title="No keys yet"
                    hint="Make one for your product, or for a colleague."
                  />
                }
              />
              <Pager paging={paging} pageInfo={keys.pageInfo} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
