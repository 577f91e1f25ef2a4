import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import type { Caller } from '../keys/Caller.js';
import { requireScope } from '../keys/requireScope.js';
import type { Job } from './Job.js';
import { jobKinds } from './jobKinds.js';
import { jobStore } from './store/jobStore.js';

/** A job that has ended stays as it is. A running one may still succeed, if it was about to. */
export async function cancelJob(db: Database, caller: Caller, id: string): Promise<Job> {
  const job = await jobStore.find(db, caller, id);
  if (!job) throw new MeanderError('NOT_FOUND', 'No job has this id.', ['id']);
  if (job.keyId !== caller.keyId)
    requireScope(caller, jobKinds[job.kind].scope, "Cancelling another key's job");
  await jobStore.cancel(db, job.id);
  return jobStore.get(db, job.id);
}
