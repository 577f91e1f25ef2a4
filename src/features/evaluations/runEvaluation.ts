import type { Logger } from 'pino';
import type { Database } from '../../platform/database/Database.js';
import { checkEvaluation, type EvaluationOptions } from './checkEvaluation.js';
import { evaluate } from './evaluate.js';
import type { EvaluationReport } from './EvaluationReport.js';
import { Holdout } from './Holdout.js';
import { loadInPlace } from './loadInPlace.js';
import { Pace, type RunControl } from './Pace.js';
import { requireTestDataset } from './requireTestDataset.js';

export interface EvaluationInput extends EvaluationOptions {
  dataset: string;
  /** Holds the test events. All of `dataset` then trains. */
  testDataset?: string | null;
}

/** The evaluation job. It computes on the calling thread. */
export async function runEvaluation(
  input: EvaluationInput,
  { db, log, ...control }: RunControl & { db: Database; log: Logger },
): Promise<EvaluationReport> {
  const pace = new Pace(control, 'Reading the log');
  await pace.reach(0);
  const replica = await loadInPlace(db, input.dataset, log);
  const plan = checkEvaluation(replica.configuration, input, []);
  const test =
    input.testDataset == null
      ? null
      : await requireTestDataset(db, replica.configuration.dataset, input.testDataset, plan.target, [
          'testDataset',
        ]);
  const holdout = test
    ? Holdout.ofDatasets(replica, await loadInPlace(db, test.name, log))
    : Holdout.bySplitting(replica, plan.seed);
  return evaluate(holdout, plan, pace.part(0.05, 1));
}
