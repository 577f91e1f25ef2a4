const numbered = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, offset) => String(first + offset));

export interface TimePart {
  keys: readonly string[];
  /** The index in `keys` of a wall-clock time, given as if it were UTC. */
  indexOf(local: Date): number;
}

const weekday = (local: Date): number => (local.getUTCDay() + 6) % 7;

/** The domains that an event's time implies. Seasons are meteorological, and northern. */
export const timeParts = {
  hour: { keys: numbered(0, 23), indexOf: (local) => local.getUTCHours() },
  daypart: {
    keys: ['night', 'morning', 'afternoon', 'evening'],
    indexOf: (local) => Math.floor(local.getUTCHours() / 6),
  },
  dow: { keys: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], indexOf: weekday },
  weekend: { keys: ['false', 'true'], indexOf: (local) => Number(weekday(local) >= 5) },
  month: { keys: numbered(1, 12), indexOf: (local) => local.getUTCMonth() },
  quarter: { keys: numbered(1, 4), indexOf: (local) => Math.floor(local.getUTCMonth() / 3) },
  half: { keys: numbered(1, 2), indexOf: (local) => Math.floor(local.getUTCMonth() / 6) },
  season: {
    keys: ['winter', 'spring', 'summer', 'autumn'],
    indexOf: (local) => Math.floor(((local.getUTCMonth() + 1) % 12) / 3),
  },
  year: { keys: numbered(0, 9999), indexOf: (local) => local.getUTCFullYear() },
} satisfies Record<string, TimePart>;

export type TimePartName = keyof typeof timeParts;
