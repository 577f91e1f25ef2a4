import { PromiseCache } from '../../platform/PromiseCache.js';
import type { Replica } from '../live/Replica.js';

const caches = new WeakMap<Replica, { version: number; cache: PromiseCache<unknown> }>();

/** Computes a figure once for each version of a dataset. */
export function perVersion<Value>(
  replica: Replica,
  name: string,
  compute: () => Promise<Value>,
): Promise<Value> {
  let kept = caches.get(replica);
  if (kept?.version !== replica.version) {
    caches.set(replica, (kept = { version: replica.version, cache: new PromiseCache(256) }));
  }
  return kept.cache.get(name, compute) as Promise<Value>;
}
