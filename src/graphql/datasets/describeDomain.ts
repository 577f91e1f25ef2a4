import type { Dataset } from '../../features/datasets/Dataset.js';
import type { Domain } from '../../features/datasets/Domain.js';
import type { DomainType } from './DomainType.js';

export function describeDomain(dataset: Dataset, domain: Domain): DomainType {
  const { name, kind } = domain;
  return {
    ...(kind === 'derived' && domain.derivation),
    name,
    kind,
    role: name === dataset.userDomain ? 'USER' : name === dataset.itemDomain ? 'ITEM' : undefined,
    source: 'source' in domain ? domain.source.name : undefined,
    attributes: dataset.loggedDomains.find((logged) => logged.name === name)?.attributes ?? [],
  };
}
