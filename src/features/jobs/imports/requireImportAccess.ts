import type { Database } from '../../../platform/database/Database.js';
import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { requireDataset } from '../../datasets/requireDataset.js';
import type { Caller } from '../../keys/Caller.js';
import { mayUseDataset } from '../../keys/mayUseDataset.js';
import { requireScope } from '../../keys/requireScope.js';

/** An import creates a missing dataset, which only an admin may do. */
export async function requireImportAccess(db: Database, caller: Caller, dataset: string): Promise<void> {
  requireScope(caller, 'RECORD', 'Importing');
  if (!mayUseDataset(caller, dataset)) {
    throw new MeanderError('FORBIDDEN', `This key may use only the dataset "${caller.dataset}".`, [
      'dataset',
    ]);
  }
  if (!caller.scopes.has('ADMIN')) await requireDataset(db, dataset);
}
