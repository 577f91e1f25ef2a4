import { Button, ColorSwatch, Text, TextInput } from '@mantine/core';
import { graphql } from '../../../api/graphql';
import { useApi } from '../../../api/useApi';
import { type Domain, useDataset } from '../../../api/useDataset';
import { CountChart } from '../../../components/CountChart';
import { NumberField } from '../../../components/fields/NumberField';
import { RowsField } from '../../../components/fields/RowsField';
import { Loaded } from '../../../components/Loaded';
import { seriesColour } from '../../../components/seriesColour';
import { spanOf } from './spanOf';

const Histogram = graphql(`
  query Histogram($dataset: String!, $domain: String!) {
    overview(dataset: $dataset) {
      domain(name: $domain) {
        histogram {
          bins {
            from
            to
            eventCount
          }
        }
      }
    }
  }
`);

type Range = NonNullable<Domain['ranges']>[number];
type Bin = Omit<Range, 'name'> & { eventCount: number };

export function RangesField({
  source,
  ranges,
  onChange,
}: {
  source: string;
  ranges: Range[];
  onChange(ranges: Range[]): void;
}) {
  const answer = useApi(Histogram, { dataset: useDataset().name, domain: source });

  function colourOf(bin: Bin) {
    const start = bin.from ?? -Infinity;
    const index = ranges.findIndex(
      ({ from, to }) => start >= (from ?? -Infinity) && start < (to ?? Infinity),
    );
    return index < 0 ? 'var(--mantine-color-default-border)' : seriesColour(index);
  }

  return (
    <>
      <Loaded answer={answer}>
        {({ overview: { domain } }) => {
          const bins = domain.histogram?.bins;
          if (!bins) return <Text c="dimmed">This domain holds no numbers. Groups may suit it better.</Text>;
          const points = bins.map((bin) => ({
            name: spanOf(bin),
            count: bin.eventCount,
            colour: colourOf(bin),
          }));
          return (
            <>
              <CountChart label="Events" height={170} points={points} />
              {ranges.length === 0 && bins.length > 2 && (
                <Button variant="default" onClick={() => onChange(thirdsOf(bins))}>
                  Start with low, medium and high
                </Button>
              )}
            </>
          );
        }}
      </Loaded>
      <RowsField
        label="Ranges"
        hint="Each stops just short of its upper end. An empty end is open."
        noun="range"
        rows={ranges}
        blank={{ name: '', from: ranges.at(-1)?.to ?? null, to: null }}
        onChange={onChange}
      >
        {({ name, from, to }, change, index) => (
          <>
            <TextInput
              label="Called"
              required
              leftSection={<ColorSwatch size={12} color={seriesColour(index)} withShadow={false} />}
              value={name}
              onChange={(event) => change({ name: event.target.value })}
            />
            <NumberField
              label="From"
              flex="1 1 4rem"
              value={from}
              onChange={(end) => change({ from: end })}
            />
            <NumberField label="Up to" flex="1 1 4rem" value={to} onChange={(end) => change({ to: end })} />
          </>
        )}
      </RowsField>
    </>
  );
}

/** Three ranges with about as many events each, cut at the edges of three or more bins. */
function thirdsOf(bins: Bin[]): Range[] {
  let total = 0;
  const sums = bins.map(({ eventCount }) => (total += eventCount));
  const reaching = (part: number) => sums.findIndex((sum) => sum >= total * part);
  const first = Math.min(reaching(1 / 3), bins.length - 3);
  const second = Math.min(Math.max(reaching(2 / 3), first + 1), bins.length - 2);
  const [lower, upper] = [bins[first].to, bins[second].to];
  return [
    { name: 'low', from: null, to: lower },
    { name: 'medium', from: lower, to: upper },
    { name: 'high', from: upper, to: null },
  ];
}
