import { MeanderError } from '../../platform/errors/MeanderError.js';
import { requireDataset } from '../datasets/requireDataset.js';
import type { Job } from '../jobs/Job.js';
import { startJob } from '../jobs/startJob.js';
import type { Caller } from '../keys/Caller.js';
import { mayUseDataset } from '../keys/mayUseDataset.js';
import { mayUseRecommender } from '../keys/mayUseRecommender.js';
import { requireRecommenderAccess } from '../keys/requireRecommenderAccess.js';
import { listRecommenders } from '../recommenders/store/listRecommenders.js';
import type { Services } from '../Services.js';
import { checkEvaluation } from './checkEvaluation.js';
import { requireTestDataset } from './requireTestDataset.js';
import type { EvaluationInput } from './runEvaluation.js';

export async function startEvaluation(
  services: Services,
  caller: Caller,
  input: EvaluationInput,
): Promise<Job> {
  const { db } = services;
  const names = input.recommenders ?? ['items'];
  const [namesField, testField] = [
    ['input', 'recommenders'],
    ['input', 'testDataset'],
  ];
  for (const name of names) requireRecommenderAccess(caller, name, namesField);
  // A job is shown to the keys that may use its recommender, and no single one would cover this report.
  if (caller.recommenders && names.length > 1)
    throw new MeanderError(
      'FORBIDDEN',
      'A key that is bound to recommenders evaluates one at a time.',
      namesField,
    );
  if (input.testDataset != null && !mayUseDataset(caller, input.testDataset))
    throw new MeanderError('FORBIDDEN', `This key may use only the dataset "${caller.dataset}".`, testField);

  const dataset = await requireDataset(db, input.dataset);
  const recommenders = (await listRecommenders(db, dataset.id)).filter(({ name }) =>
    mayUseRecommender(caller, name),
  );
  const { target } = checkEvaluation({ dataset, recommenders }, input, ['input']);
  if (input.testDataset != null) await requireTestDataset(db, dataset, input.testDataset, target, testField);
  return startJob(services, caller, {
    kind: 'EVALUATION',
    dataset: dataset.name,
    recommender: names.join(', '),
    input,
  });
}
