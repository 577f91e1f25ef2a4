import type { Grant } from './ApiKey.js';
import type { Caller } from './Caller.js';
import { mayUseRecommender } from './mayUseRecommender.js';

/** How a grant reaches further than the caller's own key, if it does. Callers manage only keys that do not. */
export function findExcess(caller: Caller, grant: Grant): { field: keyof Grant; limit: string } | null {
  if (!grant.scopes.every((scope) => caller.scopes.has(scope))) {
    return { field: 'scopes', limit: `the scopes ${[...caller.scopes].join(', ')}` };
  }
  if (caller.dataset !== null && grant.dataset !== caller.dataset) {
    return { field: 'dataset', limit: `the dataset "${caller.dataset}"` };
  }
  if (caller.recommenders && !grant.recommenders?.every((name) => mayUseRecommender(caller, name))) {
    return { field: 'recommenders', limit: `the recommenders ${caller.recommenders.join(', ')}` };
  }
  if (caller.expiresAt && !(grant.expiresAt && grant.expiresAt <= caller.expiresAt)) {
    return { field: 'expiresAt', limit: `the time until ${caller.expiresAt.toISOString()}` };
  }
  return null;
}
