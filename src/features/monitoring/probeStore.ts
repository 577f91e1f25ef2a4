import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../platform/database/Database.js';

const patienceMilliseconds = 800;

type JobCounts = Record<'queued' | 'running', number>;

const underWay = new WeakMap<Database, Promise<JobCounts | null>>();

export const probeStore = {
  /** Null if the database fails or is slow to answer. Callers share one query, so that they cannot pile up. */
  countJobs(db: Database): Promise<JobCounts | null> {
    let probe = underWay.get(db);
    if (!probe) {
      probe = db.sql<JobCounts[]>`
        SELECT count(*) FILTER (WHERE state = 'QUEUED')::int AS queued, count(*) FILTER (WHERE state = 'RUNNING')::int AS running
        FROM job WHERE state IN ('QUEUED', 'RUNNING')`
        .then(([counts]) => counts)
        .catch(() => null)
        .finally(() => underWay.delete(db));
      underWay.set(db, probe);
    }
    return Promise.race([probe, sleep(patienceMilliseconds, null, { ref: false })]);
  },
};
