import type { Dataset } from '../datasets/Dataset.js';
import type { Domain } from '../datasets/Domain.js';
import type { Entity } from '../entities/Entity.js';
import type { Replica } from './Replica.js';

export function entityAt(
  { catalogue, configuration }: Replica,
  domain: Domain,
  code: number,
): Entity & { dataset: Dataset } {
  const { keys, details } = catalogue.dictionaryOf(domain);
  return {
    dataset: configuration.dataset,
    domain: domain.name,
    key: keys[code],
    label: details[code]?.label ?? null,
    attributes: details[code]?.attributes ?? {},
    hidden: details[code]?.hidden ?? false,
  };
}
