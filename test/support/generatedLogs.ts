import { seededRandom } from '../../src/engine/random/seededRandom.js';

export type Row = Record<string, string>;

export const toCsv = (rows: Row[]) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join(',')).join('\n');

/**
 * A dense log with no times or repeats, like a set of ratings. Users have a few tastes, items are unevenly popular,
 * and an item often brings along one of its companions, as a film does its sequel.
 */
export function denseLog(users: number, items: number, perUser: number): Row[] {
  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const tastes = Array.from({ length: 30 }, () =>
    Array.from({ length: items / 5 }, () => Math.floor(items * random() ** 2)),
  );
  const companions = Array.from({ length: items }, () => [below(items), below(items)]);
  return Array.from({ length: users }).flatMap((_, user) => {
    const own = [0, 1, 2].map(() => tastes[below(tastes.length)]);
    const chosen = new Set<number>();
    for (const size = perUser * (0.3 + 1.4 * random()); chosen.size < size;) {
      const taste = own[below(own.length)];
      const item = taste[Math.floor(taste.length * random() ** 2)];
      chosen.add(item);
      if (random() < 0.4) chosen.add(companions[item][below(2)]);
    }
    return [...chosen].map((item) => ({ user: `u${user}`, item: `i${item}` }));
  });
}

/** Each user has a few favourites for each mood, and comes back to them. `noise` tells nothing. There is an event an hour. */
export function moodLog(users: number, perUser: number): Row[] {
  const random = seededRandom(2);
  const below = (limit: number) => Math.floor(random() * limit);
  const favourites = Array.from({ length: users * 4 }, () => Array.from({ length: 6 }, () => below(150)));
  return Array.from({ length: users * perUser }, (_, hour) => {
    const [user, mood] = [below(users), below(4)];
    const item = random() < 0.85 ? favourites[user * 4 + mood][below(6)] : below(150);
    const time = new Date(Date.UTC(2022, 0, 1, hour)).toISOString();
    return { user: `u${user}`, item: `i${item}`, mood: `m${mood}`, noise: `n${below(3)}`, time };
  });
}
