import { attributeBehind } from './attributeBehind.js';
import type { Dataset } from './Dataset.js';
import type { Domain } from './Domain.js';

/** Whether a domain is, or is derived from, an attribute that is not public. */
export function isPrivateIn(dataset: Dataset, domain: Domain): boolean {
  const behind = attributeBehind(domain);
  if (!behind) return false;
  const owner = dataset.loggedDomains.find(({ name }) => name === behind.source.name);
  return !owner?.attributes.find(({ name }) => name === behind.attribute)?.public;
}
