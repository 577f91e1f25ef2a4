import type { Database } from '../../platform/database/Database.js';
import { MeanderError } from '../../platform/errors/MeanderError.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { jobStore } from '../jobs/store/jobStore.js';
import type { Caller } from '../keys/Caller.js';
import type { Recommender } from '../recommenders/Recommender.js';
import { applyTuning } from './applyTuning.js';
import type { TuningReport } from './TuningReport.js';

export async function applyTuningJob(
  db: Database,
  caller: Caller,
  datasetName: string,
  id: string,
): Promise<Recommender> {
  const dataset = await requireDataset(db, datasetName);
  const job = await jobStore.find(db, caller, id);
  if (job?.kind !== 'TUNING' || job.dataset !== dataset.name)
    throw new MeanderError('NOT_FOUND', `Dataset "${dataset.name}" has no tuning job with this id.`, ['job']);
  if (job.state !== 'SUCCEEDED')
    throw new MeanderError(
      'BAD_USER_INPUT',
      `The job is ${job.state}, and only one that has succeeded can be applied.`,
      ['job'],
    );
  return applyTuning(db, dataset, job.result as TuningReport, caller);
}
