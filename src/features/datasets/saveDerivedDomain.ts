import type { Database } from '../../platform/database/Database.js';
import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { checkDerivedDomain, type DerivedDomainDraft } from './checkDerivedDomain.js';
import { checkDomainCount } from './checkDomainCount.js';
import type { Dataset } from './Dataset.js';
import { domainsOf } from './domainsOf.js';
import { changeSettings } from './store/changeSettings.js';
import { domainStore } from './store/domainStore.js';
import { readDataset } from './store/readDataset.js';

/** Creates or replaces a domain of ranges or groups, and returns the dataset with it. */
export function saveDerivedDomain(
  db: Database,
  dataset: Dataset,
  input: DerivedDomainDraft,
  field: FieldPath = ['input'],
): Promise<Dataset> {
  return changeSettings(db, dataset, async (transaction, current) => {
    const domain = checkDerivedDomain(current, input, field);
    if (!domainsOf(current).has(domain.name)) checkDomainCount(current, 1, field);
    await domainStore.saveDerived(transaction, current.id, domain);
    return readDataset(transaction, current.id);
  });
}
