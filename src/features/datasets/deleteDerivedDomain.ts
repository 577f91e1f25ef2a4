import type { Database } from '../../platform/database/Database.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { biasStore } from '../biases/store/biasStore.js';
import { checkUnused } from '../checks/checkUnused.js';
import { choicesOf } from '../checks/choicesOf.js';
import { recommenderStore } from '../recommenders/store/recommenderStore.js';
import type { Dataset } from './Dataset.js';
import { requireDomain } from './requireDomain.js';
import { changeSettings } from './store/changeSettings.js';
import { domainStore } from './store/domainStore.js';
import { readDataset } from './store/readDataset.js';

/** No domain depends on a derived one. Old versions of recommenders may, and are checked again on a rollback. */
export function deleteDerivedDomain(
  db: Database,
  dataset: Dataset,
  given: string,
  field: FieldPath = ['name'],
): Promise<Dataset> {
  return changeSettings(db, dataset, async (transaction, current) => {
    const { kind, name } = requireDomain(current, given, field);
    if (kind !== 'derived') {
      const message = `Only a derived domain can be deleted, not the ${kind} domain "${name}".`;
      throw new MeanderError('BAD_USER_INPUT', `${message} ${choicesOf(current.derivedDomains)}`, field);
    }
    const recommenders = (await recommenderStore.list(transaction, current.id)).filter(
      ({ target, factors }) => target === name || factors.some(({ domains }) => domains.includes(name)),
    );
    const biases = (await biasStore.list(transaction, current.id)).filter(({ entities, when }) =>
      [...entities, ...when].some(({ domain }) => domain === name),
    );
    checkUnused(`The domain "${name}"`, { recommender: recommenders, bias: biases }, field);
    await domainStore.delete(transaction, current.id, name);
    return readDataset(transaction, current.id);
  });
}
