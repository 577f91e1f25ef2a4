import type { Dataset } from './Dataset.js';
import type { Domain } from './Domain.js';
import { rootOf } from './rootOf.js';

/** Whether a value of the domain may single a person out. Times and items say when and what, but not who. */
export function describesPeople(dataset: Dataset, domain: Domain): boolean {
  const root = rootOf(domain);
  return root.kind === 'logged' && root.name !== dataset.itemDomain;
}
