import type { Database } from '../../platform/database/Database.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { checkDomainCount } from './checkDomainCount.js';
import { checkDomainNames } from './checkDomainNames.js';
import type { Dataset } from './Dataset.js';
import { domainsOf } from './domainsOf.js';
import { changeSettings } from './store/changeSettings.js';
import { domainStore } from './store/domainStore.js';
import { readDataset } from './store/readDataset.js';

/** A name that is already logged is left as it is, so that two imports may bring the same new column. */
export async function addLoggedDomains(
  db: Database,
  dataset: Dataset,
  given: readonly string[],
  field: FieldPath = ['domains'],
): Promise<Dataset> {
  const names = checkDomainNames(given, field);
  const missingFrom = (from: Dataset): string[] =>
    names.filter((name) => domainsOf(from).get(name)?.kind !== 'logged');
  if (missingFrom(dataset).length === 0) return dataset;

  return changeSettings(db, dataset, async (transaction, current) => {
    const missing = missingFrom(current);
    const derived = current.derivedDomains.find(({ name }) => missing.includes(name));
    if (derived) {
      const message = `"${derived.name}" is already a derived domain. Delete that, or choose another name.`;
      throw new MeanderError('ALREADY_EXISTS', message, [...field, names.indexOf(derived.name)]);
    }
    checkDomainCount(current, missing.length, field);
    await domainStore.addLogged(transaction, current.id, missing);
    return readDataset(transaction, current.id);
  });
}
