import type { PeriodName } from '../../engine/durable/calendars.js';

/** A durable chart of a recommender's targets, over the latest whole periods of the log. */
export interface ChartRule {
  period: PeriodName;
  periods: number;
  k: number;
  durability: number;
}
