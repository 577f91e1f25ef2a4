import { Compute } from '../compute/Compute.js';
import { requireDataset } from '../features/datasets/requireDataset.js';
import type { Replica } from '../features/live/Replica.js';
import { loadReplica } from '../features/live/store/loadReplica.js';
import { createLogger } from '../platform/createLogger.js';
import { withDatabase } from './withDatabase.js';

/** Loads a dataset as it is now, for a command that computes on this thread. */
export function withReplica<Result>(
  name: string,
  use: (replica: Replica) => Promise<Result>,
): Promise<Result> {
  return withDatabase(async (db) =>
    use(await loadReplica(db, await requireDataset(db, name), new Compute(0), createLogger())),
  );
}
