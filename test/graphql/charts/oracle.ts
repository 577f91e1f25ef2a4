import { DateTime } from 'luxon';

export interface Fact {
  keys: Record<string, string | string[]>;
  time: number | null;
  weight: number;
}

const byKey = (a, b) => (a < b ? -1 : 1);

/** The charts of a window by brute force, with luxon's calendar and none of the product's. */
export function chartsOf(facts: Fact[], input, zone = 'UTC', hidden: string[] = []) {
  const unit = input.period.toLowerCase();
  const charts = [];
  for (let start = DateTime.fromISO(input.from, { zone }).startOf(unit); +start < Date.parse(input.to);) {
    const end = start.plus({ [unit]: 1 }).startOf(unit);
    const sums = new Map<string, number>();
    for (const { keys, time, weight } of facts) {
      if (time === null || time < +start || time >= +end || weight === 0) continue;
      if (!(input.where ?? []).every(({ domain, key }) => [keys[domain]].flat().includes(key))) continue;
      const values = [keys[input.domain ?? 'item'] ?? []].flat();
      for (const key of values) sums.set(key, (sums.get(key) ?? 0) + weight / values.length);
    }
    const entries = [...sums]
      .filter(([key]) => !hidden.includes(key))
      .sort(([a, x], [b, y]) => y - x || byKey(a, b))
      .slice(0, input.k)
      .map(([key, score]) => ({ key, score }));
    charts.push({ from: start.toUTC().toISO(), to: end.toUTC().toISO(), entries });
    start = end;
  }
  return charts;
}

/** `durability` must be a whole number of hundredths. */
export function durableOf(charts: ReturnType<typeof chartsOf>, durability: number) {
  const keys = charts.flatMap(({ entries }) => entries.map(({ key }) => key));
  return [...new Set(keys)]
    .map((key) => ({ key, periods: keys.filter((each) => each === key).length }))
    .filter(({ periods }) => 100 * periods >= Math.round(100 * durability) * charts.length)
    .sort((a, b) => b.periods - a.periods || byKey(a.key, b.key));
}
