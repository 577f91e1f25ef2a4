import { requireDataset } from '../datasets/requireDataset.js';
import type { Job } from '../jobs/Job.js';
import { startJob } from '../jobs/startJob.js';
import type { Caller } from '../keys/Caller.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import { requireRecommender } from '../recommenders/requireRecommender.js';
import { listRecommenders } from '../recommenders/store/listRecommenders.js';
import type { Services } from '../Services.js';
import { checkTuning } from './checkTuning.js';
import type { TuningInput } from './runTuning.js';

export async function startTuning(
  services: Services,
  caller: Caller,
  input: Omit<TuningInput, 'author'>,
): Promise<Job> {
  const dataset = await requireDataset(services.db, input.dataset);
  const all = await listRecommenders(services.db, dataset.id);
  const { name } = requireRecommender(
    all.filter((each) => mayUseRecommender(caller, each.name)),
    input.recommender,
  );
  checkTuning(dataset, input);
  return startJob(services, caller, {
    kind: 'TUNING',
    dataset: dataset.name,
    recommender: name,
    input: { ...input, author: caller.name },
  });
}
