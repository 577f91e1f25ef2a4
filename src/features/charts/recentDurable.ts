import { PromiseCache } from '../../platform/PromiseCache.js';
import type { Domain } from '../datasets/Domain.js';
import { typeWeightsOf } from '../events/typeWeightsOf.js';
import type { Replica } from '../live/Replica.js';
import type { ChartRule } from './ChartRule.js';
import { ChartWindow } from './ChartWindow.js';
import { type Durable, findDurable } from './findDurable.js';

const caches = new WeakMap<Replica, PromiseCache<Durable[]>>();

/**
 * A rule's chart now, from memory alone. The period of the log's present is left out: it has only begun, and its first
 * few events would unseat anything.
 */
export async function recentDurable(replica: Replica, domain: Domain, rule: ChartRule): Promise<Durable[]> {
  const { dataset } = replica.configuration;
  const present = replica.events.present();
  if (present === null) return [];
  const now = Math.min(present - 1, Date.now());
  const { first: end } = ChartWindow.covering(
    rule.period,
    dataset.timeZone,
    new Date(now),
    new Date(now + 1),
  );

  let cache = caches.get(replica);
  if (!cache) caches.set(replica, (cache = new PromiseCache(32)));
  return cache.get(JSON.stringify([domain.name, rule, end, replica.version]), () => {
    const window = new ChartWindow(rule.period, dataset.timeZone, end - rule.periods, end);
    const spec = {
      domain,
      window,
      k: rule.k,
      where: [],
      typeWeights: typeWeightsOf(dataset),
      personal: null,
    };
    return findDurable(null, replica, spec, rule.durability);
  });
}
