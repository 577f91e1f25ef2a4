import { Compute } from '../compute/Compute.js';
import { requireDataset } from '../features/datasets/requireDataset.js';
import type { Replica } from '../features/live/Replica.js';
import { loadReplica } from '../features/live/store/loadReplica.js';
import { createLogger } from '../platform/createLogger.js';
import type { Database } from '../platform/database/Database.js';
import { withDatabase } from './withDatabase.js';

/** Loads a dataset as it is now. By default the command computes on this thread. */
export function withReplica<Result>(
  name: string,
  use: (replica: Replica, db: Database) => Promise<Result>,
  compute: Compute = new Compute(0),
): Promise<Result> {
  return withDatabase(async (db) =>
    use(await loadReplica(db, await requireDataset(db, name), compute, createLogger()), db),
  ).finally(() => compute.close());
}
