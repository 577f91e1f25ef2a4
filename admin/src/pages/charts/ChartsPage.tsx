import { CalendarOff } from 'lucide-react';
import { graphql } from '../../api/graphql';
import { useApi } from '../../api/useApi';
import { useDataset } from '../../api/useDataset';
import { Empty } from '../../components/Empty';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { ChartExplorer } from './ChartExplorer';

const Extent = graphql(`
  query ChartExtent($dataset: String!) {
    overview(dataset: $dataset) {
      timeline {
        unit
        buckets {
          start
        }
      }
    }
  }
`);

/** The most that a bucket of the timeline lasts. */
const hours = { HOUR: 1, DAY: 25, WEEK: 7 * 24 + 1, MONTH: 31 * 24 + 1, YEAR: 366 * 24 };

export default function ChartsPage() {
  const answer = useApi(Extent, { dataset: useDataset().name });
  return (
    <Page title="Charts" hint="What was on top in each period, and what stayed there.">
      <Loaded answer={answer}>
        {({ overview: { timeline } }) => {
          const starts = timeline.buckets.map(({ start }) => Date.parse(start));
          return starts.length > 0 ? (
            <ChartExplorer extent={[starts[0], starts.at(-1)! + hours[timeline.unit] * 3_600_000]} />
          ) : (
            <Empty
              icon={CalendarOff}
              title="No event has a time"
              hint="Import a log with a time column to see charts."
            />
          );
        }}
      </Loaded>
    </Page>
  );
}
