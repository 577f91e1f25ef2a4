import { localTimeIn } from '../../../compute/localTimeIn.js';
import { columnReader } from '../../../engine/durable/columnReader.js';
import { periodsNeeded } from '../../../engine/durable/periodsNeeded.js';
import { DAY } from '../../../engine/log/DayCounts.js';
import { isRemoved } from '../../../engine/log/EventTable.js';
import { isTie } from '../../../engine/ranking/topTargets.js';
import type { Replica } from '../../live/Replica.js';
import type { ChartSpec } from '../ChartSpec.js';
import { DomainView } from '../DomainView.js';
import type { Durable } from '../findDurable.js';

/** The durable top k with no index or snapshot: a hash map per period over the events in memory, each sorted whole. */
export function bruteForce(
  replica: Replica,
  { domain, window, k, typeWeights }: Omit<ChartSpec, 'where' | 'personal'>,
  durability: number,
): Durable[] {
  const table = replica.events.snapshot();
  const view = DomainView.of(replica, domain);
  const { keys, compareKeys, details } = view.dictionary;
  const toLocal = localTimeIn(window.timeZone);
  const target = columnReader(table, view.columnIn(table), toLocal);

  const sums = Array.from({ length: window.periods }, () => new Map<number, number>());
  for (let event = 0; event < table.count; event++) {
    const weight = table.weights[event] * (typeWeights.get(table.typeIds[event]) ?? 0);
    if (weight === 0 || Number.isNaN(table.times[event]) || isRemoved(table, event)) continue;
    const own = sums[window.calendar.periodOf(Math.floor(toLocal(table.times[event]) / DAY)) - window.first];
    if (own) target.forEach(event, (code, share) => own.set(code, (own.get(code) ?? 0) + share * weight));
  }

  const counts = new Map<number, number>();
  for (const own of sums) {
    const ranked = [...own]
      .filter(([code]) => !details[code]?.hidden)
      .sort(([a, ofA], [b, ofB]) => (isTie(ofA, ofB) ? compareKeys(a, b) : ofB - ofA));
    for (const [code] of ranked.slice(0, k)) counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, periods]) => periods >= periodsNeeded(durability, window.periods))
    .map(([code, periods]) => ({ code, key: keys[code], periods }))
    .sort((a, b) => b.periods - a.periods || compareKeys(a.code, b.code));
}
