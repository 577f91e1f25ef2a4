import { CalendarOff } from 'lucide-react';
import { graphql, type ResultOf } from '../../api/graphql';
import { useDataset } from '../../api/useDataset';
import { CountChart } from '../../components/CountChart';
import { Empty } from '../../components/Empty';
import { Panel } from '../../components/Panel';
import { format } from '../../text/format';

export const TimelineFragment = graphql(`
  fragment Buckets on Timeline {
    unit
    untimedCount
    strayCount
    buckets {
      start
      eventCount
    }
  }
`);

type Timeline = ResultOf<typeof TimelineFragment>;

const styles: Record<Timeline['unit'], Intl.DateTimeFormatOptions> = {
  HOUR: { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' },
  DAY: { dateStyle: 'medium' },
  WEEK: { dateStyle: 'medium' },
  MONTH: { month: 'short', year: 'numeric' },
  YEAR: { year: 'numeric' },
};

export function EventsOverTime({
  timeline: { unit, buckets, untimedCount, strayCount },
}: {
  timeline: Timeline;
}) {
  const { timeZone } = useDataset();
  const dates = new Intl.DateTimeFormat('en-GB', { ...styles[unit], timeZone });
  const points = buckets.map(({ start, eventCount }) => ({
    name: dates.format(new Date(start)),
    count: eventCount,
  }));
  const missing = untimedCount + strayCount;
  const hint = `By ${unit.toLowerCase()}, in ${timeZone}.${missing > 0 ? ` Not shown: ${format.count(missing, 'event')} with no time, or far from the rest.` : ''}`;
  return (
    <Panel title="Events over time" hint={points.length > 0 && hint}>
      {points.length > 0 ? (
        <CountChart label="Events" points={points} />
      ) : (
        <Empty
          icon={CalendarOff}
          title="These events have no times"
          hint="Import a log with a time column to see trends."
        />
      )}
    </Panel>
  );
}
