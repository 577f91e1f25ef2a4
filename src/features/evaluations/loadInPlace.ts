import type { Logger } from 'pino';
import { Compute } from '../../compute/Compute.js';
import type { Database } from '../../platform/database/Database.js';
import { requireDataset } from '../datasets/requireDataset.js';
import type { Replica } from '../live/Replica.js';
import { loadReplica } from '../live/store/loadReplica.js';

/** Loads a dataset as it is now, for work that has this thread to itself. */
export async function loadInPlace(db: Database, name: string, log: Logger): Promise<Replica> {
  return loadReplica(db, await requireDataset(db, name), new Compute(0), log);
}
