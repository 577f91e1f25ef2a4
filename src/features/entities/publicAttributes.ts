import type { Dataset } from '../datasets/Dataset.js';
import type { Attributes, Entity } from './Entity.js';

/** The attributes that a caller who may not read the data can see. */
export function publicAttributes(dataset: Dataset, { domain, attributes }: Entity): Attributes {
  const registered = dataset.loggedDomains.find(({ name }) => name === domain)?.attributes ?? [];
  const shown = registered.filter(
    (attribute) => attribute.public && Object.hasOwn(attributes, attribute.name),
  );
  return Object.fromEntries(shown.map(({ name }) => [name, attributes[name]]));
}
