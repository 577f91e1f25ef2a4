import { MeanderError } from '../../../platform/errors/MeanderError.js';
import { limits } from '../../../platform/limits.js';
import { checkRange } from '../../checks/checkRange.js';
import { requireDataset } from '../../datasets/requireDataset.js';
import { requireLoggedDomain } from '../../entities/requireLoggedDomain.js';
import type { Caller } from '../../keys/Caller.js';
import { requireRecommenderAccess } from '../../keys/requireRecommenderAccess.js';
import { requireRecommender } from '../../recommenders/requireRecommender.js';
import { listRecommenders } from '../../recommenders/store/listRecommenders.js';
import type { Services } from '../../Services.js';
import type { Job } from '../Job.js';
import { startJob } from '../startJob.js';
import type { ExportRequest } from './ExportRequest.js';

export async function startExport(
  services: Services,
  caller: Caller,
  name: string,
  { subject, format, ...given }: ExportRequest,
): Promise<Job> {
  const dataset = await requireDataset(services.db, name);
  const input: ExportRequest & { dataset: string } = { dataset: name, subject, format };
  if (subject === 'RANKINGS') {
    input.recommender = given.recommender ?? 'items';
    requireRecommenderAccess(caller, input.recommender, ['input', 'recommender']);
    requireRecommender(await listRecommenders(services.db, dataset.id), input.recommender, [
      'input',
      'recommender',
    ]);
    checkRange((input.first = given.first ?? 10), { min: 1, max: limits.pageSize }, ['input', 'first']);
  } else if (caller.recommenders !== null) {
    throw new MeanderError(
      'FORBIDDEN',
      'A key that is bound to some recommenders exports only their rankings.',
    );
  }
  if (subject === 'RANKINGS' || subject === 'ENTITIES') {
    const domain = given.domain ?? (subject === 'RANKINGS' ? 'user' : 'item');
    input.domain = requireLoggedDomain(dataset, domain, ['input', 'domain']).name;
  }
  return startJob(services, caller, {
    kind: 'EXPORT',
    dataset: name,
    recommender: input.recommender ?? undefined,
    input,
  });
}
