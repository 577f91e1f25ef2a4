import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Dataset, LoggedDomain } from '../datasets/Dataset.js';
import { domainNameIn } from '../datasets/domainNameIn.js';
import { domainsOf } from '../datasets/domainsOf.js';

/** Finds a logged column by a name in any letter case. Only these have stored entities. */
export function requireLoggedDomain(dataset: Dataset, name: string, field?: FieldPath): LoggedDomain {
  const wanted = domainNameIn(dataset, name);
  const domain = dataset.loggedDomains.find((domain) => domain.name === wanted);
  if (domain) return domain;
  const cause = domainsOf(dataset).has(wanted)
    ? `The domain "${name}" is derived, not logged.`
    : `Dataset "${dataset.name}" has no domain "${name}".`;
  throw new MeanderError('BAD_USER_INPUT', `${cause} ${choicesOf(dataset.loggedDomains)}`, field);
}
