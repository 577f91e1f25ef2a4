import { ColorSwatch, Group, SegmentedControl, Text } from '@mantine/core';
import { useState } from 'react';
import { type Column, DataTable } from '../../components/DataTable';
import { Facts } from '../../components/Facts';
import { Panel } from '../../components/Panel';
import type { Contender } from './Accuracy';
import { EstimateCell } from './EstimateCell';
import { figures } from './figures';

const measures = [
  ['precision', 'Precision', figures.rate, 'How much of the top 10 a person went on to choose'],
  ['recall', 'Recall', figures.rate, 'How much of what they chose was in the top 10'],
  ['ndcg', 'NDCG', figures.score, 'How near the top their choices were, from 0 to 1'],
  ['map', 'MAP', figures.score, 'Precision, counting early places for more, from 0 to 1'],
  ['mrr', 'MRR', figures.score, 'How soon the first right result came: 1 is first, 0.5 is second'],
  ['coverage', 'Coverage', figures.rate, 'How much of the catalogue was in anybody’s top 10'],
  ['novelty', 'Novelty', figures.bits, 'How little known the results are. One more is half as popular'],
] as const;

const nameColumn: Column<Contender> = {
  title: 'Name',
  cell: ({ name, note, colour }) => (
    <Group gap="xs" wrap="nowrap" miw={130}>
      <ColorSwatch color={colour} size={9} withShadow={false} flex="none" />
      <div>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      </div>
    </Group>
  ),
};

export function AccuracyTable({ contenders }: { contenders: Contender[] }) {
  const [view, setView] = useState('Hit rate');
  const columns: Column<Contender>[] =
    view === 'Hit rate'
      ? contenders[0].accuracy.hitRates.map(({ k }, index) => ({
          title: `Top ${k}`,
          kind: 'figure',
          cell: ({ accuracy }) => <EstimateCell estimate={accuracy.hitRates[index]} show={figures.rate} />,
        }))
      : measures.map(([key, title, show]) => ({
          title,
          kind: 'figure',
          cell: ({ accuracy }) => <EstimateCell estimate={accuracy[key]} show={show} />,
        }));
  return (
    <Panel
      title="The figures"
      hint="Higher is better. Under each is its likely range (a 95% interval), since other people would have given other figures."
      actions={
        <SegmentedControl
          aria-label="Measures"
          data={['Hit rate', 'Other measures']}
          value={view}
          onChange={setView}
        />
      }
    >
      <DataTable label={view} rows={contenders} columns={[nameColumn, ...columns]} />
      {view !== 'Hit rate' && <Facts facts={measures.map(([, title, , meaning]) => [title, meaning])} />}
    </Panel>
  );
}
