import type { HourCounts } from '../../engine/statistics/countHours.js';
import type { EventFilter } from '../../engine/statistics/EventFilter.js';
import type { Replica } from '../live/Replica.js';
import { perVersion } from './perVersion.js';

export function hoursOf(replica: Replica, filter: EventFilter): Promise<HourCounts> {
  const { compute, events, configuration } = replica;
  return perVersion(replica, `hours ${JSON.stringify(filter)}`, () =>
    compute.build(events.size, 'countHours', events.snapshot(), configuration.dataset.timeZone, filter),
  );
}
