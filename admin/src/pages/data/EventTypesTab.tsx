import { Text } from '@mantine/core';
import { Shapes } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useDataset } from '../../api/useDataset';
import { useViewer } from '../../api/useViewer';
import { ConfirmButton } from '../../components/ConfirmButton';
import { DataTable } from '../../components/DataTable';
import { DialogButton } from '../../components/DialogButton';
import { Empty } from '../../components/Empty';
import { Panel } from '../../components/Panel';
import { effects, EventTypeForm } from './EventTypeForm';

const Delete = graphql(
  `
    mutation DeleteEventType($dataset: String!, $name: String!) {
      eventTypeDelete(dataset: $dataset, name: $name) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

export function EventTypesTab() {
  const { name: dataset, eventTypes } = useDataset();
  const editable = useViewer().canForAll('EDIT');
  const add = editable && (
    <DialogButton label="New event type" size="xs">
      {(close) => <EventTypeForm onClose={close} />}
    </DialogButton>
  );
  return (
    <Panel
      title="Event types"
      hint="A purchase can count for more than a view. Changes apply to past events too."
      actions={add}
    >
      <DataTable
        label="Event types"
        rows={eventTypes}
        rowKey={({ name }) => name}
        empty={<Empty icon={Shapes} title="No event types" hint="Every event counts the same." />}
        columns={[
          { title: 'Type', cell: ({ name }) => <Text fw={500}>{name}</Text> },
          { title: 'Means', cell: ({ effect }) => effects[effect] },
          {
            title: 'Weight',
            kind: 'figure',
            cell: ({ effect, weight }) => (effect === 'COUNT' ? `× ${weight}` : '–'),
          },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (type) =>
              editable && (
                <>
                  <DialogButton label="Edit" title={`Edit “${type.name}”`} variant="subtle" size="compact-sm">
                    {(close) => <EventTypeForm saved={type} onClose={close} />}
                  </DialogButton>
                  <ConfirmButton
                    size="compact-sm"
                    question={`Delete “${type.name}”?`}
                    consequence="New events of this type will be refused. A type that events have cannot be deleted."
                    onConfirm={() =>
                      mutate(Delete, { dataset, name: type.name }).then(() => `Deleted “${type.name}”.`)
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
