import { type EventTable, NONE } from './EventTable.js';
import { type TimePartName, timeParts } from './timeParts.js';

/** Turns an instant into the same wall-clock time in UTC, both in epoch milliseconds. */
export type ToLocal = (time: number) => number;

const HOUR = 3_600_000;

/** Each event's entity in a time domain, as an index into that domain's keys. */
export function timeCodes(
  { times, count }: Pick<EventTable, 'times' | 'count'>,
  part: TimePartName,
  toLocal: ToLocal,
): Int32Array {
  const codes = new Int32Array(count);
  const byHour = new Map<number, number>();
  for (let event = 0; event < count; event++) {
    const time = times[event];
    if (Number.isNaN(time)) codes[event] = NONE;
    else if (event > 0 && time === times[event - 1]) codes[event] = codes[event - 1];
    else {
      const hour = Math.floor(toLocal(time) / HOUR);
      let code = byHour.get(hour);
      if (code === undefined) byHour.set(hour, (code = timeParts[part].indexOf(new Date(hour * HOUR))));
      codes[event] = code;
    }
  }
  return codes;
}
