import { DAY } from '../log/DayCounts.js';
import { type EventTable, isRemoved, NONE } from '../log/EventTable.js';
import type { ToLocal } from '../log/timeCodes.js';
import { Stamper } from './Stamper.js';

export interface IndexedDay {
  /** The ends of a chain of the day's events, or NONE. */
  earliest: number;
  latest: number;
  events: number;
  /** Equal in every copy of the log that has the same events on this day. */
  stamp: number;
}

export interface DayIndexing {
  table: EventTable;
  /** How far an earlier table of the same log was indexed. */
  since: Pick<EventTable, 'count' | 'removals'>;
  /** Per column, each code's database id. */
  ids: readonly (readonly number[])[];
  /** Receives, for each new event, the new event before it on its day, or NONE. */
  previous: Int32Array;
}

/** What has changed on each local day. Costs a step per new event, and a quick one per old event after a removal. */
export function indexDays(
  { table, since, ids, previous }: DayIndexing,
  toLocal: ToLocal,
): Map<number, IndexedDay> {
  const { times, weights, typeIds, codes, removedBy } = table;
  const days = new Map<number, IndexedDay>();
  const stamper = new Stamper();
  let [lastTime, day]: [number, IndexedDay?] = [NaN];

  const count = (event: number, sign: 1 | -1): IndexedDay => {
    if (!day || times[event] !== lastTime) {
      const date = Math.floor(toLocal((lastTime = times[event])) / DAY);
      day = days.get(date);
      if (!day) days.set(date, (day = { earliest: NONE, latest: NONE, events: 0, stamp: 0 }));
    }
    // Copies of a log may order their columns differently.
    let entities = 0;
    for (let column = 0; column < codes.length; column++) {
      const code = codes[column][event];
      if (code !== NONE) entities = Stamper.sum(entities, stamper.integer(ids[column][code]).take());
    }
    stamper.number(entities).number(times[event]).number(weights[event]).integer(typeIds[event]);
    day.stamp = Stamper.sum(day.stamp, sign * stamper.take());
    day.events += sign;
    return day;
  };

  for (let event = 0; table.removals > since.removals && event < since.count; event++) {
    if (removedBy[event] > since.removals && isRemoved(table, event) && !Number.isNaN(times[event]))
      count(event, -1);
  }
  for (let event = since.count; event < table.count; event++) {
    if (Number.isNaN(times[event]) || isRemoved(table, event)) continue;
    const own = count(event, 1);
    previous[event] = own.latest;
    own.latest = event;
    if (own.earliest === NONE) own.earliest = event;
  }
  return days;
}
