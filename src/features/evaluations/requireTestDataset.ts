import type { Database } from '../../platform/database/Database.js';
import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { rootOf } from '../datasets/rootOf.js';
import { findDataset } from '../datasets/store/findDataset.js';

/** Another dataset, which logs the user and the target under the same names. */
export async function requireTestDataset(
  db: Database,
  training: Dataset,
  name: string,
  target: string,
  field: FieldPath,
): Promise<Dataset> {
  const test = await findDataset(db, name);
  if (!test) throw new MeanderError('NOT_FOUND', `There is no dataset "${name}".`, field);
  if (test.id === training.id) {
    throw new MeanderError(
      'BAD_USER_INPUT',
      'The test events cannot be the training events. Name another dataset.',
      field,
    );
  }
  const needed = [rootOf(requireDomain(training, target)).name, training.userDomain];
  const missing = training.loggedDomains.find(
    (domain) => needed.includes(domain.name) && !test.loggedDomains.some((each) => each.name === domain.name),
  );
  if (!missing) return test;
  throw new MeanderError(
    'BAD_USER_INPUT',
    `Dataset "${name}" has no logged domain "${missing.name}".`,
    field,
  );
}
