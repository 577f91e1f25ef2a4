import { Anchor, Badge, Button, Text } from '@mantine/core';
import { Megaphone } from 'lucide-react';
import { useDataset } from '../../api/useDataset';
import { useViewer } from '../../api/useViewer';
import { DataTable } from '../../components/DataTable';
import { Empty } from '../../components/Empty';
import { Page } from '../../components/Page';
import { Panel } from '../../components/Panel';
import { useRoute } from '../../routing/useRoute';
import { domainLabel } from '../../text/domainLabel';
import { format } from '../../text/format';
import type { Bias } from './Bias';

export function BiasList({ biases }: { biases: Bias[] }) {
  const route = useRoute();
  const { recommenders } = useDataset();
  const usersOf = (bias: Bias) =>
    recommenders.filter(({ biases: names }) => names.includes(bias.name)).map(({ name }) => name);
  const add = useViewer().can('EDIT') && (
    <Button component="a" href={route.href('biases', { new: 'bias' })}>
      New bias
    </Button>
  );
  return (
    <Page
      title="Biases"
      hint="Lean results toward a product, a brand or a category, and keep them personal."
      actions={add}
    >
      <Panel>
        <DataTable
          label="Biases"
          rows={biases}
          empty={
            <Empty
              icon={Megaphone}
              title="No biases yet"
              hint="Make one to run a promotion or a seasonal campaign."
            />
          }
          columns={[
            {
              title: 'Name',
              cell: ({ name }) => (
                <Anchor size="sm" fw={600} href={route.href('biases', { name })}>
                  {name}
                </Anchor>
              ),
            },
            { title: 'Status', cell: (bias) => statusOf(bias, usersOf(bias).length > 0) },
            { title: 'Favours', cell: (bias) => <Text lineClamp={2}>{favouritesOf(bias)}</Text> },
            { title: 'Always on in', cell: (bias) => usersOf(bias).join(', ') || '–' },
            {
              title: 'Share',
              kind: 'figure',
              cell: ({ share, strength }) =>
                share === null ? `Strength ${strength}` : format.percent(share),
            },
            {
              title: 'Results served',
              kind: 'figure',
              cell: ({ servedCount }) => format.number(servedCount),
            },
          ]}
        />
      </Panel>
    </Page>
  );
}

function favouritesOf({ entities, chart }: Bias): string {
  if (chart) {
    const span = format.count(chart.periods, chart.period.toLowerCase());
    return `The top ${chart.k} for ${format.percent(chart.durability)} of the last ${span}`;
  }
  return [...Map.groupBy(entities, ({ domain }) => domain)]
    .map(([domain, refs]) => `${domainLabel(domain)}: ${refs.map(({ key }) => key).join(', ')}`)
    .join('; ');
}

function statusOf({ startsAt, endsAt }: Bias, attached: boolean) {
  const now = new Date().toISOString();
  const badge = (text: string, color?: string) => (
    <Badge color={color} miw="max-content">
      {text}
    </Badge>
  );
  if (endsAt && endsAt <= now) return badge(`Ended ${format.day(endsAt)}`, 'gray');
  if (!attached) return badge('On request only', 'gray');
  if (startsAt && startsAt > now) return badge(`Starts ${format.day(startsAt)}`, 'indigo');
  return badge(endsAt ? `Live until ${format.day(endsAt)}` : 'Live');
}
