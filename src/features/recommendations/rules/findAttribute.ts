import type { Attribute, Dataset } from '../../datasets/Dataset.js';
import type { Domain } from '../../datasets/Domain.js';

/** One of a domain's attributes, by its name in any letter case. */
export function findAttribute(dataset: Dataset, domain: Domain, name: string): Attribute | undefined {
  const wanted = name.trim().toLowerCase();
  const attributes = dataset.loggedDomains.find((logged) => logged.name === domain.name)?.attributes;
  return attributes?.find((attribute) => attribute.name.toLowerCase() === wanted);
}
