import type { FactorShape } from '../engine/graph/Observations.js';
import type { EventTable } from '../engine/log/EventTable.js';
import { countCodes } from '../engine/statistics/countCodes.js';
import { countHours, type HourCounts } from '../engine/statistics/countHours.js';
import type { EventFilter } from '../engine/statistics/EventFilter.js';
import { histogram } from '../engine/statistics/histogram.js';
import { longTail } from '../engine/statistics/longTail.js';
import { type FactorSize, measureFactor } from '../engine/statistics/measureFactor.js';
import { localTimeIn } from './localTimeIn.js';
import { type PendingObservations, withTimeCodes } from './withTimeCodes.js';

/** The tasks that describe a log. */
export const statisticsTasks = {
  countHours(events: EventTable, timeZone: string, filter: EventFilter): HourCounts {
    return countHours(events, localTimeIn(timeZone), filter);
  },
  measureFactor(
    sources: PendingObservations[],
    timeZone: string,
    factor: FactorShape,
    targetCount: number,
  ): FactorSize {
    return measureFactor(
      sources.map((source) => withTimeCodes(source, timeZone)),
      factor,
      targetCount,
    );
  },
  countCodes,
  histogram,
  longTail,
};
