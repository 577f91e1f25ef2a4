import { seededRandom } from '../../../src/engine/random/seededRandom.js';
import type { PlainEvent } from '../oracle/World.js';
import type { Site } from './Site.js';

export const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);
export const pair = (user: string, item: string, rest: object = {}): PlainEvent => ({
  keys: { user, item },
  ...rest,
});
export const factor = (domains: string, weight = 1, restartWeight = 1) => ({
  domains: domains.split(' '),
  weight,
  restartWeight,
});

export const users = numbered('u', 16);
export const items = numbered('i', 24);
export const genreOf = (key: string) => ['jazz', 'rock', 'folk'][Number(key.slice(1)) % 3];

/** A connected log in which each user has five items, with uneven weights so that no scores tie. */
export function sampleEvents(): PlainEvent[] {
  const random = seededRandom(7);
  return users.flatMap((user, index) =>
    [0, 1, 3, 8, 12].map((offset) => ({
      id: `${user}+${offset}`,
      keys: {
        user,
        item: items[(index + offset) % items.length],
        temperature: String(10 * Math.floor(random() * 4)),
      },
      time: new Date(Date.UTC(2024, 0, 1) + Math.floor(random() * 60 * 864e5)).toISOString(),
      weight: 1 + Math.floor(random() * 400) / 100,
    })),
  );
}

/** Saves `items` and `users` as the paper's simplest recommenders, with any further settings. */
export async function savePlainRecommenders(site: Site, settings: object = {}): Promise<void> {
  await site.save('items', { target: 'item', factors: [factor('user')], ...settings });
  await site.save('users', { target: 'user', factors: [factor('item')], ...settings });
}

/** Users and items alike have a `Genre`, and their number as `price`. */
export async function fillSample(site: Site, settings: object = {}, events = sampleEvents()): Promise<void> {
  const described = (keys: string[]) =>
    Object.fromEntries(keys.map((key, price) => [key, { Genre: [genreOf(key)], price }]));
  await site.describe('item', described(items));
  await site.describe('user', described(users));
  await site.record(events);
  await savePlainRecommenders(site, settings);
}
