import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Dataset } from './Dataset.js';
import { findDataset } from './store/findDataset.js';

/** The error lists no other dataset, since the caller's key may be bound to this one. */
export async function requireDataset(db: Database, name: string): Promise<Dataset> {
  const dataset = await findDataset(db, name);
  if (dataset) return dataset;
  throw new MeanderError('NOT_FOUND', `There is no dataset "${name}".`, ['dataset']);
}
