import { Button, Switch, Text } from '@mantine/core';
import { Tags } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { Mistake, mutate } from '../../api/mutate';
import { useAction } from '../../api/useAction';
import { useDataset } from '../../api/useDataset';
import { useViewer } from '../../api/useViewer';
import { DataTable } from '../../components/DataTable';
import { Empty } from '../../components/Empty';
import { Panel } from '../../components/Panel';
import { Problem } from '../../components/Problem';
import { useRoute } from '../../routing/useRoute';

const Update = graphql(
  `
    mutation UpdateAttribute($dataset: String!, $domain: String!, $name: String!, $public: Boolean!) {
      attributeUpdate(dataset: $dataset, domain: $domain, name: $name, public: $public) {
        userErrors {
          ...Mistake
        }
      }
    }
  `,
  [Mistake],
);

const kinds = { TEXT: 'Text', NUMBER: 'A number', LIST: 'A list' };

export function AttributesTab() {
  const route = useRoute();
  const dataset = useDataset();
  const admin = useViewer().canForAll('ADMIN');
  const rows = dataset.domains.flatMap(({ name, attributes }) =>
    attributes.map((attribute) => ({ ...attribute, domain: name })),
  );
  const toggle = useAction(async (row: (typeof rows)[number]) => {
    await mutate(Update, { dataset: dataset.name, domain: row.domain, name: row.name, public: !row.public });
    return `${row.domain}.${row.name} is now ${row.public ? 'private' : 'public'}.`;
  });
  const add = admin && (
    <Button component="a" size="xs" href={route.href('import', { kind: 'catalogue' })}>
      Import a catalogue
    </Button>
  );
  return (
    <Panel
      title="Attribute domains"
      hint="Every attribute is a domain that factors, biases and rules can use. A key that can only recommend sees just the public ones."
      actions={add}
    >
      <Problem failure={toggle.failure} />
      <DataTable
        label="Attributes"
        rows={rows}
        empty={
          <Empty
            icon={Tags}
            title="No attributes yet"
            hint="A catalogue file adds them, such as a category, a brand or a price."
          />
        }
        columns={[
          { title: 'Domain', cell: ({ domain, name }) => <Text fw={500}>{`${domain}.${name}`}</Text> },
          { title: 'Holds', cell: ({ kind }) => kinds[kind] },
          {
            title: 'Public',
            cell: (row) => (
              <Switch
                aria-label={`${row.domain}.${row.name} is public`}
                checked={row.public}
                disabled={!admin}
                onChange={() => toggle.run(row)}
              />
            ),
          },
        ]}
      />
    </Panel>
  );
}
