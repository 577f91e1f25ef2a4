import type { Database } from '../../platform/database/Database.js';
import type { Dataset } from '../datasets/Dataset.js';
import { changeSettings } from '../datasets/store/changeSettings.js';
import type { LogTraits } from './startersFor.js';
import { writeStarters } from './writeStarters.js';

/** Fits the starting recommenders to a log, once its first import has shown what it is like. */
export function saveStarters(db: Database, dataset: Dataset, traits: LogTraits = {}): Promise<void> {
  return changeSettings(db, dataset, (transaction, current) => writeStarters(transaction, current, traits));
}
