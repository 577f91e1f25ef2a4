import { calendars, type PeriodName } from '../../engine/durable/calendars.js';
import type { Replica } from '../live/Replica.js';
import { ChartWindow } from './ChartWindow.js';
import { DayIndex } from './DayIndex.js';

/** The periods from the log's first event to its last. Null for a log without times. */
export async function spanOf(replica: Replica, period: PeriodName): Promise<ChartWindow | null> {
  const days = (await DayIndex.of(replica)).filledDays;
  if (days.length === 0) return null;
  const [first, last] = [days[0], days.at(-1)!].map((day) => calendars[period].periodOf(day));
  return new ChartWindow(period, replica.configuration.dataset.timeZone, first, last + 1);
}
