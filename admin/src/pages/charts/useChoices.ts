import type { Schema } from '../../api/graphql';
import { useDataset } from '../../api/useDataset';
import type { EntityRef } from '../../components/fields/EntitiesField';
import { useRoute } from '../../routing/useRoute';

type Period = Schema<'Period'>;

export interface Choices {
  domain: string;
  period: Period;
  /** The labels of the window's ends. Null is the log's own. */
  first: string | null;
  last: string | null;
  k: number;
  percent: number;
  where: EntityRef[];
  /** Whose similar users count. Null for everyone's charts. */
  user: string | null;
  searched: string[];
  bought: string[];
}

export const mostPlaces = 25;

const DAY = 86_400_000;
const lengths: Record<Period, number> = {
  YEAR: 365 * DAY,
  QUARTER: 91 * DAY,
  MONTH: 30 * DAY,
  WEEK: 7 * DAY,
  DAY,
};
/** No more can be told apart in a drawing. */
const mostPeriods = 400;
const enoughPeriods = 8;
const wherePrefix = 'with.';

/** Reads and writes the page's choices in the address. `extent` is the log's, in epoch milliseconds. */
export function useChoices([start, end]: [number, number]) {
  const { itemDomain, domains } = useDataset();
  const route = useRoute();
  const { params } = route;
  const periods = Object.keys(lengths) as Period[];
  const whole = (name: string, most: number, usual: number) =>
    Math.min(most, Math.max(1, Math.round(Number(params.get(name)) || usual)));

  const choices: Choices = {
    domain: domains.find(({ name }) => name === params.get('domain'))?.name ?? itemDomain ?? domains[0].name,
    period:
      periods.find((period) => period === params.get('period')) ??
      periods.find((period) => end - start >= enoughPeriods * lengths[period]) ??
      'DAY',
    first: params.get('first'),
    last: params.get('last'),
    k: whole('k', mostPlaces, 10),
    percent: whole('percent', 100, 50),
    where: [...params]
      .filter(([name]) => name.startsWith(wherePrefix))
      .map(([name, key]) => ({ domain: name.slice(wherePrefix.length), key })),
    user: params.get('user'),
    searched: params.getAll('searched'),
    bought: params.getAll('bought'),
  };

  function change(changes: Partial<Choices>) {
    const { where, k, percent, ...rest } = { ...choices, ...changes };
    // An event names one value of a domain, so a new one replaces the last.
    const context = Object.fromEntries(where.map(({ domain, key }) => [wherePrefix + domain, key]));
    route.replace({ ...rest, k: String(k), percent: String(percent), ...context });
  }

  const from = Math.max(start, end - mostPeriods * lengths[choices.period]);
  return { choices, change, from: new Date(from).toISOString(), to: new Date(end).toISOString() };
}
