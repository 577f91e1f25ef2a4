import { Switch, Text } from '@mantine/core';
import { useState } from 'react';
import { useDataset } from '../../api/useDataset';
import { DataTable } from '../../components/DataTable';
import { Panel } from '../../components/Panel';
import { domainLabel } from '../../text/domainLabel';
import { format } from '../../text/format';

export function DomainSizes({ sizes }: { sizes: { name: string; valueCount: number; coverage: number }[] }) {
  const { domains } = useDataset();
  const [all, setAll] = useState(false);
  const rows = sizes.filter(
    (size) => all || domains.some(({ name, kind }) => name === size.name && kind === 'LOGGED'),
  );
  return (
    <Panel
      title="Domains"
      hint="The columns that recommenders can use."
      actions={<Switch size="xs" label="Computed ones too" checked={all} onChange={() => setAll(!all)} />}
    >
      <DataTable
        label="Domain sizes"
        rows={rows}
        columns={[
          { title: 'Domain', cell: ({ name }) => <Text fw={500}>{domainLabel(name)}</Text> },
          { title: 'Values', kind: 'figure', cell: ({ valueCount }) => format.number(valueCount) },
          { title: 'Filled in', kind: 'figure', cell: ({ coverage }) => format.percent(coverage) },
        ]}
      />
    </Panel>
  );
}
