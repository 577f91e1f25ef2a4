import { Text } from '@mantine/core';
import { type Column, DataTable } from '../../../components/DataTable';
import { Panel } from '../../../components/Panel';
import { factorLabel } from '../../../text/factorLabel';
import { EstimateCell } from '../EstimateCell';
import { figures } from '../figures';
import type { Comparison } from './Tuning';

type Step = Comparison['steps'][number];

const changes = {
  SETTINGS: 'Adjusted reach, discovery and trend',
  FACTOR: 'Added the factor',
  WEIGHTS: 'Adjusted the weights, and how repeats and old events count',
  MIX: 'Learned a mix',
};

const columns: Column<Step>[] = [
  {
    title: 'Change',
    cell: ({ kind, factor }) => changes[kind] + (factor ? ` “${factorLabel(factor)}”` : ''),
  },
  {
    title: 'Effect',
    cell: ({ gain }) => (gain.low > 0 ? 'Helped' : gain.high < 0 ? 'Hurt' : 'Not clear'),
  },
  {
    title: 'Points',
    kind: 'figure',
    cell: ({ gain }) => <EstimateCell estimate={gain} show={figures.points} />,
  },
];

export function Steps({ steps, rejected }: { steps: Step[]; rejected: string[][] }) {
  return (
    <Panel
      title="What each change added"
      hint="In percentage points of top 10 hits, on top of the changes before it. On a large log these come from a sample, and may not add up to the total."
    >
      <DataTable label="Changes" rows={steps} columns={columns} />
      {rejected.length > 0 && (
        <Text c="dimmed">Factors tried and not kept: {rejected.map(factorLabel).join('; ')}.</Text>
      )}
    </Panel>
  );
}
