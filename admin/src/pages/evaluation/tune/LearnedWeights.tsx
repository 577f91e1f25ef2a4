import { Box, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { type Column, DataTable } from '../../../components/DataTable';
import { Facts } from '../../../components/Facts';
import { Panel } from '../../../components/Panel';
import { seriesColour } from '../../../components/seriesColour';
import { ShareBar } from '../../../components/ShareBar';
import { factorLabel } from '../../../text/factorLabel';
import { format } from '../../../text/format';
import { signalLabel } from '../../../text/signalLabel';
import type { Settings } from '../../recommenders/Recommender';
import { settingWords } from '../../recommenders/settings/settingWords';
import type { Tuned } from './Tuning';

function shareColumn(
  title: string,
  factors: Tuned['factors'],
  measure: 'weight' | 'restartWeight',
): Column<Tuned['factors'][number]> {
  const total = factors.reduce((sum, factor) => sum + factor[measure], 0);
  return {
    title,
    cell: (factor) => {
      const value = total > 0 ? factor[measure] / total : 0;
      const colour = seriesColour(factors.indexOf(factor));
      return (
        <Group gap={6} wrap="nowrap">
          <Text w={38} flex="none">
            {format.percent(value)}
          </Text>
          <Box flex={1} miw={40} aria-hidden>
            <ShareBar shares={[{ label: title, value, colour }]} length={value} />
          </Box>
        </Group>
      );
    },
  };
}

function directionOf(exponents: number[]) {
  const [lifts, lowers] = [exponents.some((power) => power > 0), exponents.some((power) => power < 0)];
  if (lifts && lowers) return 'Up or down, by amount';
  return lifts ? 'Up' : lowers ? 'Down' : 'Nowhere';
}

const signalColumns: Column<Tuned['mix'][number]>[] = [
  { title: 'Evidence', cell: signalLabel },
  {
    title: 'More of it moves results',
    kind: 'figure',
    cell: ({ exponents }) => (
      <>
        <Text>{directionOf(exponents)}</Text>
        <Text size="xs" c="dimmed">
          {exponents.map((power) => power.toFixed(2)).join(' / ')}
        </Text>
      </>
    ),
  },
];

export function LearnedWeights({ tuned: { factors, settings, mix } }: { tuned: Tuned }) {
  const facts = (Object.keys(settings) as (keyof typeof settings)[]).map((name): [string, string] => [
    settingWords[name].title,
    // Each setting's words read that setting alone.
    settingWords[name].show(settings as Settings),
  ]);
  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        <Panel
          title="Learned weights"
          hint="Weight is how much the search goes through a factor. Pull is how much it counts when a request matches it."
        >
          <DataTable
            label="Factors"
            rows={factors}
            columns={[
              { title: 'Factor', cell: ({ domains }) => factorLabel(domains) },
              shareColumn('Weight', factors, 'weight'),
              shareColumn('Pull', factors, 'restartWeight'),
            ]}
          />
        </Panel>
        <Panel title="Learned settings">
          <Facts facts={facts} />
        </Panel>
      </SimpleGrid>
      {mix.length > 0 && (
        <Panel
          title="Learned mix"
          hint="For people the log knows, this takes the place of Discovery and Trend. The three numbers say how strongly each counts: below its average, up to ten times that, and beyond."
        >
          <DataTable label="Mix" rows={mix} columns={signalColumns} />
        </Panel>
      )}
    </Stack>
  );
}
