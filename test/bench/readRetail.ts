import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { seededRandom } from '../../src/engine/random/seededRandom.js';
import { realData } from '../support/realData.js';

const days = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

/** The retail log as columns of codes for the peers, and one event of each user, in a seeded order, to query with. */
export function readRetail() {
  const path = realData('data/retail.csv.gz');
  const lines = gunzipSync(readFileSync(path)).toString().trim().split('\n').slice(1);
  const events = lines.map((line) => {
    const [user, item, time] = line.split(',');
    const date = new Date(time);
    const partOfYear = (months) => String(Math.floor(date.getUTCMonth() / months) + 1);
    return { user, item, dow: days[date.getUTCDay()], half: partOfYear(6), quarter: partOfYear(3) };
  });
  const codes = new Map<string, Map<string, number>>();
  const columns = Object.fromEntries(
    Object.keys(events[0]).map((domain) => {
      const known = new Map(
        [...new Set(events.map((event) => event[domain]))].map((key, code) => [key, code]),
      );
      codes.set(domain, known);
      return [domain, Int32Array.from(events, (event) => known.get(event[domain])!)];
    }),
  );
  const random = seededRandom(1);
  const visits = [...new Map(events.map((event) => [event.user, event])).values()]
    .map((event) => ({ event, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ event }) => event);
  const codesOf = (seeds: object) =>
    Object.fromEntries(Object.entries(seeds).map(([domain, key]) => [domain, codes.get(domain)!.get(key)!]));
  return { path, events, columns, visits, codesOf, items: [...codes.get('item')!.keys()] };
}

export type Retail = ReturnType<typeof readRetail>;
