import { IANAZone } from 'luxon';

const minute = 60_000;
const day = 24 * 60 * minute;

/**
 * Makes a function from a wall-clock time, given as if it were UTC, to the instant that it names in a zone. An hour
 * that comes twice is its first; one that the clocks skip counts as if they had not. Luxon's own choice depends on
 * the season in which it runs, so the same row would be two events in two imports.
 */
export function instantIn(zoneName: string): (wallClock: number) => number {
  const zone = IANAZone.create(zoneName);
  const offsetAt = (instant: number): number => Math.round(zone.offset(instant) * minute);
  const midnightOffsets = new Map<number, number>();
  const offsetOnDay = (number: number): number => {
    let offset = midnightOffsets.get(number);
    if (offset === undefined) midnightOffsets.set(number, (offset = offsetAt(number * day)));
    return offset;
  };
  return (wallClock) => {
    const today = Math.floor(wallClock / day);
    const before = offsetOnDay(today - 1);
    const after = offsetOnDay(today + 2);
    if (before === after || offsetAt(wallClock - before) === before) return wallClock - before;
    return wallClock - (offsetAt(wallClock - after) === after ? after : before);
  };
}
