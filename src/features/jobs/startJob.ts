import { MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import type { StoredFile } from '../files/StoredFile.js';
import type { Caller } from '../keys/Caller.js';
import type { Services } from '../Services.js';
import type { Job } from './Job.js';
import { type JobInput, type JobKindName, jobKinds } from './jobKinds.js';
import { jobStore } from './store/jobStore.js';
import { keptFileName } from './store/keptFileName.js';

export interface JobRequest<Name extends JobKindName> {
  kind: Name;
  dataset: string;
  /** The recommender that it is about, which hides it from keys that are held to others. */
  recommender?: string;
  upload?: StoredFile;
  input: JobInput<Name>;
}

/** Queues a job. Check the caller's rights and the input first, so that a mistake is a user error and not a failed job. */
export async function startJob<Name extends JobKindName>(
  { db, jobs }: Pick<Services, 'db' | 'jobs'>,
  caller: Caller,
  { kind, dataset, recommender, upload, input }: JobRequest<Name>,
): Promise<Job> {
  if ((await jobStore.countUnfinished(db, dataset)) >= limits.unfinishedJobs) {
    const message = `A dataset has at most ${limits.unfinishedJobs} unfinished jobs. Wait for some, or cancel them.`;
    throw new MeanderError('LIMIT_EXCEEDED', message);
  }
  const id = await jobs.add({
    kind,
    dataset,
    recommender: recommender ?? null,
    input,
    uploadId: upload?.id ?? null,
    fileName: upload ? await keptFileName(db, dataset, upload.name) : null,
    quotingFields: jobKinds[kind].quotingFields,
    author: caller.name,
    keyId: caller.keyId,
  });
  return jobStore.get(db, id);
}
