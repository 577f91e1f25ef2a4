import { DateTime } from 'luxon';
import { DAY } from '../../engine/log/DayCounts.js';
import { HOUR } from '../../engine/statistics/countHours.js';
import { middleOf } from '../../engine/statistics/middleOf.js';
import type { Replica } from '../live/Replica.js';
import { hoursOf } from './hoursOf.js';

const lengths = { HOUR, DAY, WEEK: 7 * DAY, MONTH: 30.5 * DAY, YEAR: 365.25 * DAY };
export type TimeUnit = keyof typeof lengths;

export interface Timeline {
  unit: TimeUnit;
  buckets: { start: Date; eventCount: number }[];
  strayCount: number;
  untimedCount: number;
}

const wantedBuckets = 150;
const strayShare = 0.001;

/** Events by the shortest calendar unit that makes a chart of a readable length. A few stray times do not stretch it. */
export async function timelineOf(replica: Replica): Promise<Timeline> {
  const { timeZone } = replica.configuration.dataset;
  const { size } = replica.events;
  const { starts, counts } = await hoursOf(replica, null);
  const timedCount = counts.reduce((sum, count) => sum + count, 0);
  const untimedCount = size - timedCount;
  if (timedCount === 0) return { unit: 'DAY', buckets: [], strayCount: 0, untimedCount };

  let [first, last] = middleOf(counts, strayShare);
  const [from, to] = [starts[first], starts[last]];
  const units = Object.keys(lengths) as TimeUnit[];
  const unit = units.find((unit) => to - from < wantedBuckets * lengths[unit]) ?? 'YEAR';
  const reach = (wantedBuckets / 5) * lengths[unit];
  while (starts[first - 1] >= from - reach) first--;
  while (starts[last + 1] <= to + reach) last++;

  const step = unit.toLowerCase() as Lowercase<TimeUnit>;
  const buckets: Timeline['buckets'] = [];
  let strayCount = timedCount;
  let wallClock = DateTime.fromMillis(starts[first], { zone: 'utc' }).startOf(step);
  for (let index = first; index <= last;) {
    const local = wallClock.setZone(timeZone, { keepLocalTime: true });
    // An hour that the clocks skip.
    const isSkipped = unit === 'HOUR' && local.hour !== wallClock.hour;
    wallClock = wallClock.plus({ [step]: 1 });
    let eventCount = 0;
    for (const end = wallClock.toMillis(); index <= last && starts[index] < end; index++)
      eventCount += counts[index];
    strayCount -= eventCount;
    if (eventCount > 0 || !isSkipped) buckets.push({ start: local.toJSDate(), eventCount });
  }
  return { unit, buckets, strayCount, untimedCount };
}
