import { DateTime } from 'luxon';
import { localTimeIn } from '../../compute/localTimeIn.js';
import { type Calendar, calendars, type PeriodName } from '../../engine/durable/calendars.js';
import { DAY } from '../../engine/log/DayCounts.js';

/** Consecutive whole periods in a time zone, by their calendar's numbers. */
export class ChartWindow {
  readonly calendar: Calendar;

  /** By period. Finding one in a time zone is slow, and each is also the end of the period before. */
  private readonly starts = new Map<number, number>();

  constructor(
    readonly period: PeriodName,
    readonly timeZone: string,
    readonly first: number,
    /** Exclusive. */
    readonly end: number,
    /** The times that were asked for, if it was not asked for by periods. */
    private readonly asked?: { from: Date; to: Date },
  ) {
    this.calendar = calendars[period];
  }

  /** Every period that holds an instant from `from` up to but not including `to`. */
  static covering(period: PeriodName, timeZone: string, from: Date, to: Date): ChartWindow {
    const [first, last] = [from.getTime(), to.getTime() - 1].map((time) =>
      calendars[period].periodOf(Math.floor(localTimeIn(timeZone)(time) / DAY)),
    );
    // Clocks have been set back across midnight.
    return new ChartWindow(period, timeZone, Math.min(first, last), Math.max(first, last) + 1, { from, to });
  }

  get periods(): number {
    return this.end - this.first;
  }

  get from(): Date {
    return this.startOf(this.first);
  }

  get to(): Date {
    return this.startOf(this.end);
  }

  /** Whether the times that were asked for cut a period. */
  get widened(): boolean {
    return this.asked !== undefined && (this.from < this.asked.from || this.to > this.asked.to);
  }

  startOf(period: number): Date {
    let start = this.starts.get(period);
    if (start === undefined) this.starts.set(period, (start = this.findStart(period)));
    return new Date(start);
  }

  private findStart(period: number): number {
    const start = DateTime.fromMillis(this.calendar.firstDayOf(period) * DAY, { zone: 'utc' }).setZone(
      this.timeZone,
      { keepLocalTime: true },
    );
    // Midnight comes twice where clocks go back at one.
    return Math.min(...start.getPossibleOffsets().map((each) => each.toMillis()));
  }
}
