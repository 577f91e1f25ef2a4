import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from './Dataset.js';
import { requireAttribute } from './requireAttribute.js';
import { requireDomain } from './requireDomain.js';
import { changeSettings } from './store/changeSettings.js';
import { domainStore } from './store/domainStore.js';
import { readDataset } from './store/readDataset.js';

export function setAttributePublic(
  db: Database,
  dataset: Dataset,
  input: { domain: string; name: string; public: boolean },
): Promise<Dataset> {
  return changeSettings(db, dataset, async (transaction, current) => {
    const domain = requireDomain(current, input.domain, ['domain']).name;
    const { name } = requireAttribute(current, domain, input.name, ['name']);
    await domainStore.setPublic(transaction, current.id, { domain, name, public: input.public });
    return readDataset(transaction, current.id);
  });
}
