import type { Domain } from '../datasets/Domain.js';
import { rootOf } from '../datasets/rootOf.js';
import type { Caller } from '../keys/Caller.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import { requireScope } from '../keys/requireScope.js';
import type { Configuration } from '../live/Configuration.js';

/** Any column may hold addresses or sessions, so without READ a key lists only items and what it can already rank. */
export function requireListingAccess(
  caller: Caller,
  { dataset, recommenders }: Configuration,
  domain: Domain,
): void {
  const listable = recommenders
    .filter(({ name }) => mayUseRecommender(caller, name))
    .map(({ target }) => target);
  if (caller.recommenders === null && dataset.itemDomain !== null) listable.push(dataset.itemDomain);
  if (!listable.includes(domain.name) && !listable.includes(rootOf(domain).name))
    requireScope(caller, 'READ', `Listing "${domain.name}"`);
}
