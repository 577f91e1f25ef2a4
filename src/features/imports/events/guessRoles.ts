import { foldName } from '../reading/foldName.js';
import type { Role } from './EventImport.js';

const id = '(id|key|no|number|code|name)?';

/** For each role, from the likeliest. */
const usualNames: Record<Role, RegExp[]> = {
  user: [
    /^(user|customer|client|member|visitor)id$/,
    new RegExp(`^(user|customer|client|member|visitor|account|buyer|listener|u)${id}$`),
  ],
  item: [
    /^(item|product|movie|article)id$|^(sku|stockcode|asin|isbn)$/,
    new RegExp(`^(item|product|movie|film|track|song|article|book|video|venue)${id}$`),
  ],
  time: [/^(time|timestamp|datetime|date|ts|year)$/, /(date|timestamp|time|edat)$/],
  weight: [/^(weight|quantity|qty|count|plays|playcount)$/],
  id: [/^(id|eventid|uuid)$/],
  type: [/^(type|eventtype|event|action)$/],
  rating: [/^(rating|stars)$/],
  label: [/^(label|title|description|productname|itemname)$/],
};

/** The roles that columns' names suggest, among `open`. A guess is only ever shown, never acted on. */
export function guessRoles(columns: string[], open: readonly Role[]): Partial<Record<Role, string>> {
  const free = new Set(columns);
  const guesses: Partial<Record<Role, string>> = {};
  for (const role of open) {
    const [guess] = usualNames[role].flatMap((pattern) =>
      [...free].filter((name) => pattern.test(foldName(name))),
    );
    if (guess !== undefined) free.delete((guesses[role] = guess));
  }
  return guesses;
}
