import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from './Dataset.js';
import type { Domain } from './Domain.js';
import { domainNameIn } from './domainNameIn.js';
import { domainsOf } from './domainsOf.js';

/** Finds a domain by a name in any letter case, or fails with the valid choices. */
export function requireDomain(dataset: Dataset, name: string, field?: FieldPath): Domain {
  const domains = domainsOf(dataset);
  const domain = domains.get(domainNameIn(dataset, name));
  if (domain) return domain;
  const choices = [...domains.keys()].join(', ');
  const message = `Dataset "${dataset.name}" has no domain "${name}". Choose from: ${choices}.`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}
