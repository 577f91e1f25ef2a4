import type { Dataset } from './Dataset.js';
import { domainsOf } from './domainsOf.js';

/**
 * The name that a dataset knows a domain by. `user` and `item`, as in `item.genre` too, stand for the domains that have
 * those roles, unless a domain really has that name.
 */
export function domainNameIn(dataset: Dataset, given: string): string {
  const name = given.trim().toLowerCase();
  if (domainsOf(dataset).has(name)) return name;
  return name.replace(/^(user|item)(?=$|\.)/, (role) =>
    domainsOf(dataset).has(role) ? role : (dataset[`${role as 'user' | 'item'}Domain`] ?? role),
  );
}
