import { Text } from '@mantine/core';
import { Ruler } from 'lucide-react';
import { graphql } from '../../../api/graphql';
import { Mistake, mutate } from '../../../api/mutate';
import { useDataset } from '../../../api/useDataset';
import { useViewer } from '../../../api/useViewer';
import { ConfirmButton } from '../../../components/ConfirmButton';
import { DataTable } from '../../../components/DataTable';
import { DialogButton } from '../../../components/DialogButton';
import { Empty } from '../../../components/Empty';
import { Panel } from '../../../components/Panel';
import { domainLabel } from '../../../text/domainLabel';
import { DerivedForm } from './DerivedForm';
import { spanOf } from './spanOf';

const Delete = graphql(
  `
    mutation DeleteDerived($dataset: String!, $name: String!) {
      derivedDomainDelete(dataset: $dataset, name: $name) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function DerivedTab() {
  const { name: dataset, domains } = useDataset();
  const editable = useViewer().canForAll('EDIT');
  const add =
    editable &&
    (['ranges', 'groups'] as const).map((kind) => (
      <DialogButton key={kind} label={`New ${kind}`} size="xs">
        {(close) => <DerivedForm kind={kind} onClose={close} />}
      </DialogButton>
    ));
  return (
    <Panel
      title="Ranges and groups"
      hint="Turn many values into a few that mean something. They cover past events too."
      actions={add}
    >
      <DataTable
        label="Derived domains"
        rows={domains.filter(({ kind }) => kind === 'DERIVED')}
        rowKey={({ name }) => name}
        empty={
          <Empty
            icon={Ruler}
            title="None yet"
            hint="Split prices into cheap and dear, or group countries into regions."
          />
        }
        columns={[
          { title: 'Domain', cell: ({ name }) => <Text fw={500}>{name}</Text> },
          { title: 'Made from', cell: ({ source }) => domainLabel(source!) },
          {
            title: 'Values',
            cell: ({ ranges, groups }) => (
              <Text lineClamp={2}>
                {(
                  ranges?.map((range) => `${range.name} (${spanOf(range)})`) ??
                  groups?.map(({ name }) => name)
                )?.join(', ')}
              </Text>
            ),
          },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (domain) =>
              editable && (
                <>
                  <DialogButton
                    label="Edit"
                    title={`Edit “${domain.name}”`}
                    variant="subtle"
                    size="compact-sm"
                  >
                    {(close) => (
                      <DerivedForm
                        kind={domain.ranges ? 'ranges' : 'groups'}
                        saved={domain}
                        onClose={close}
                      />
                    )}
                  </DialogButton>
                  <ConfirmButton
                    size="compact-sm"
                    question={`Delete “${domain.name}”?`}
                    consequence="Its definition goes, and no events do. A domain that a recommender or a bias uses cannot be deleted."
                    onConfirm={() =>
                      mutate(Delete, { dataset, name: domain.name }).then(() => `Deleted “${domain.name}”.`)
                    }
                  >
                    Delete
                  </ConfirmButton>
                </>
              ),
          },
        ]}
      />
    </Panel>
  );
}
