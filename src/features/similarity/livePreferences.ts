import { LRUCache } from 'lru-cache';
import type { Basis } from '../../engine/neighbours/preferenceMatrix.js';
import { coalesce } from '../../platform/coalesce.js';
import type { Replica } from '../live/Replica.js';
import { Preferences } from './Preferences.js';
import type { RoleDomain } from './requireRole.js';

const IDLE_MILLISECONDS = 10 * 60_000;

const keepers = new WeakMap<Replica, LRUCache<string, () => Promise<Preferences>>>();

/** With every event so far. They are built again at the first call after a write, one build at a time. */
export function livePreferences(
  replica: Replica,
  domains: readonly [rows: RoleDomain, columns: RoleDomain],
  basis: Basis | null,
): Promise<Preferences> {
  let kept = keepers.get(replica);
  if (!kept) {
    kept = new LRUCache({ max: 4, ttl: IDLE_MILLISECONDS, ttlAutopurge: true, updateAgeOnGet: true });
    keepers.set(replica, kept);
  }
  const key = `${domains[0].id} ${basis}`;
  let latest = kept.get(key);
  if (!latest) kept.set(key, (latest = keeper(replica, () => Preferences.build(replica, domains, basis))));
  return latest();
}

function keeper(replica: Replica, build: () => Promise<Preferences>): () => Promise<Preferences> {
  let built: { state: string; preferences: Preferences } | undefined;
  const refresh = coalesce(async () => {
    const { count, removals } = replica.events.snapshot();
    const state = JSON.stringify([count, removals, replica.configuration.dataset.eventTypes]);
    if (built?.state !== state) built = { state, preferences: await build() };
  });
  return () => refresh().then(() => built!.preferences);
}
