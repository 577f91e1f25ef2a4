import { SimpleGrid, Text } from '@mantine/core';
import { ChartNoAxesCombined } from 'lucide-react';
import { useState } from 'react';
import { Empty } from '../../components/Empty';
import { Panel } from '../../components/Panel';
import { seriesColour } from '../../components/seriesColour';
import { format } from '../../text/format';
import { BumpChart } from './BumpChart';
import type { ChartsAnswer } from './ChartsQuery';
import type { Look } from './Look';
import { ShortList } from './ShortList';

const methods = {
  BORDA: { title: 'Borda count', hint: 'Points for every place.' },
  MEDIAN: { title: 'Median rank', hint: 'Its place in a typical period.' },
  MC4: { title: 'Markov chain', hint: 'Who beats whom, most often.' },
};
/** More colours could not be told apart. */
const coloured = 10;

export function ChartResults({ data: { charts, durableTopK }, busy }: { data: ChartsAnswer; busy: boolean }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const { periods, aggregates, similarUsers } = charts;
  const names = new Map(
    periods.flatMap(({ entries }) => entries.map(({ key, entity }) => [key, entity.label ?? key])),
  );
  if (names.size === 0) {
    return (
      <Panel busy={busy}>
        <Empty
          icon={ChartNoAxesCombined}
          title="Nothing to chart"
          hint="No event in this window fits these choices."
        />
      </Panel>
    );
  }

  const colours = new Map(durableTopK.slice(0, coloured).map(({ key }, index) => [key, seriesColour(index)]));
  const look: Look = {
    nameOf: (key) => names.get(key) ?? key,
    colourOf: (key) => colours.get(key),
    chosen: names.has(chosen!) ? chosen : null,
    choose: (key) => setChosen(key === chosen ? null : key),
  };
  const people =
    similarUsers === null ? '' : ` Mixed with the choices of ${format.count(similarUsers, 'similar user')}.`;

  return (
    <>
      <Panel
        title="Ranks over time"
        hint={`Those that stayed are in colour. Choose a name to follow it.${people}`}
        busy={busy}
      >
        <BumpChart periods={periods} look={look} />
      </Panel>
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }}>
        <Panel title="Stayed on top" hint={`Periods in the chart, of ${periods.length}.`}>
          <ShortList
            label="Stayed on top"
            rows={durableTopK.map(({ key, periods }) => ({ key, figure: periods }))}
            look={look}
          />
          {durableTopK.length === 0 && (
            <Text c="dimmed">Nothing stayed so long. Lower the durability, or add places.</Text>
          )}
        </Panel>
        {aggregates.map(({ method, results, agreement }) => (
          <Panel key={method} {...methods[method]}>
            <ShortList
              label={methods[method].title}
              rows={results.map(({ key, score }) => ({ key, figure: score }))}
              look={look}
            />
            <div>
              {agreement
                .filter((other) => other.method !== method && other.tau !== null)
                .map((other) => (
                  <Text key={other.method} size="xs" c="dimmed">
                    Kendall’s tau with {methods[other.method].title}: {other.tau!.toFixed(2)}
                  </Text>
                ))}
            </div>
          </Panel>
        ))}
      </SimpleGrid>
    </>
  );
}
