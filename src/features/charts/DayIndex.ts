import { sharedArray } from '../../engine/arrays/sharedArray.js';
import { withRoom } from '../../engine/arrays/withRoom.js';
import type { IndexedDay } from '../../engine/durable/indexDays.js';
import { Stamper } from '../../engine/durable/Stamper.js';
import { type EventTable, NONE } from '../../engine/log/EventTable.js';
import { coalesce } from '../../platform/coalesce.js';
import type { Replica } from '../live/Replica.js';
import type { ChartWindow } from './ChartWindow.js';

export interface IndexedPeriod {
  period: number;
  /** The latest event of each of its days. */
  days: number[];
  events: number;
  stamp: number;
}

/** Looking for removed events costs about this much of indexing them. */
const REMOVAL_COST = 1 / 20;

const indexes = new WeakMap<Replica, DayIndex>();

/** A replica's events by local day, with a stamp of each day. It catches up when a chart is asked for, not at writes. */
export class DayIndex {
  /** The events that are indexed. */
  table: EventTable;
  /** Links each event to the one before it on its day. */
  previous = sharedArray(Int32Array, 0);

  private readonly days = new Map<number, IndexedDay>();
  private readonly catchUp = coalesce(() => this.indexChanges());

  private constructor(private readonly replica: Replica) {
    this.table = { ...replica.events.snapshot(), count: 0 };
  }

  /** With every change so far. Read it before the next await, as it moves on. */
  static async of(replica: Replica): Promise<DayIndex> {
    let index = indexes.get(replica);
    if (!index) indexes.set(replica, (index = new DayIndex(replica)));
    await index.catchUp();
    return index;
  }

  /** Ascending. */
  get filledDays(): number[] {
    return [...this.days.keys()].sort((a, b) => a - b);
  }

  /** Those that have any event, in order. Costs a step per day that has one. */
  periodsIn({ calendar, first, end }: ChartWindow): IndexedPeriod[] {
    const [firstDay, endDay] = [calendar.firstDayOf(first), calendar.firstDayOf(end)];
    const periods = new Map<number, IndexedPeriod>();
    for (const [day, { latest, events, stamp }] of this.days) {
      if (day < firstDay || day >= endDay) continue;
      const period = calendar.periodOf(day);
      let sum = periods.get(period);
      if (!sum) periods.set(period, (sum = { period, days: [], events: 0, stamp: 0 }));
      sum.days.push(latest);
      sum.events += events;
      sum.stamp = Stamper.sum(sum.stamp, stamp);
    }
    return [...periods.values()].sort((a, b) => a.period - b.period);
  }

  private async indexChanges(): Promise<void> {
    const { events, catalogue, compute, configuration } = this.replica;
    const table = events.snapshot();
    const { count, removals } = this.table;
    const cost = table.count - count + (table.removals > removals ? REMOVAL_COST * count : 0);
    if (cost > 0) {
      const previous = (this.previous = withRoom(this.previous, table.count));
      const ids = catalogue.columns.map((column) => column.ids);
      const indexing = { table, since: { count, removals }, ids, previous };
      for (const [day, change] of await compute.build(
        cost,
        'indexDays',
        indexing,
        configuration.dataset.timeZone,
      ))
        this.merge(day, change);
    }
    this.table = table;
  }

  private merge(day: number, change: IndexedDay): void {
    const known = this.days.get(day);
    if (!known) return void this.days.set(day, change);
    if (change.latest !== NONE) {
      this.previous[change.earliest] = known.latest;
      known.latest = change.latest;
    }
    known.stamp = Stamper.sum(known.stamp, change.stamp);
    if ((known.events += change.events) === 0) this.days.delete(day);
  }
}
