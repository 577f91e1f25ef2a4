import { seededRandom } from '../../src/engine/random/seededRandom.js';

export interface LogShape {
  events: number;
  users: number;
  items: number;
  /** Groups of items that users favour. */
  tastes: number;
  /** The share of a user's events that falls in their two tastes. */
  loyalty: number;
  /** The exponent of the items' Zipf law. */
  skew: number;
  seed: number;
}

export const YEAR_START = Date.UTC(2024, 0, 1);
const YEAR_SECONDS = 365 * 86_400;

/** A log in time order over one year, with long-tailed items, log-normally active users and real tastes. */
export function generateLog({ events, users, items, tastes, loyalty, skew, seed }: LogShape) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const sampler = (values: number[], weightOf: (value: number) => number) => {
    let total = 0;
    const sums = Float64Array.from(values, (value) => (total += weightOf(value)));
    return () => {
      const point = random() * total;
      let [low, high] = [0, sums.length - 1];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (sums[middle] < point) low = middle + 1;
        else high = middle;
      }
      return values[low];
    };
  };
  const range = (length) => Array.from({ length }, (_, index) => index);

  const popularity = (item) => (item + 10) ** -skew;
  const members = range(tastes).map((): number[] => []);
  for (const item of range(items)) members[item < tastes ? item : below(tastes)].push(item);
  const [anyItem, itemIn] = [
    sampler(range(items), popularity),
    members.map((group) => sampler(group, popularity)),
  ];
  const anyUser = sampler(range(users), () => Math.exp(normal()));
  const tastesOf = range(users).map(() => [below(tastes), below(tastes)]);

  const log = { user: new Int32Array(events), item: new Int32Array(events), time: new Float64Array(events) };
  for (let event = 0; event < events; event++) {
    const user = event < users ? event : anyUser();
    log.user[event] = user;
    log.item[event] = random() < loyalty ? itemIn[tastesOf[user][Number(random() < 0.3)]]() : anyItem();
    log.time[event] = YEAR_START + 1000 * Math.floor((event / events) * YEAR_SECONDS);
  }
  return log;
}
