import type { Logger } from 'pino';
import type { Database } from '../../platform/database/Database.js';
import type { Draft } from '../checks/Draft.js';
import { requireDataset } from '../datasets/requireDataset.js';
import { loadInPlace } from '../evaluations/loadInPlace.js';
import { Pace, type RunControl } from '../evaluations/Pace.js';
import { requireRecommender } from '../recommenders/requireRecommender.js';
import { applyTuning } from './applyTuning.js';
import { checkTuning, type TuningPlan } from './checkTuning.js';
import { isSuperseded } from './isSuperseded.js';
import { tune } from './tune.js';
import type { TuningReport } from './TuningReport.js';

export interface TuningInput extends Draft<TuningPlan> {
  dataset: string;
  recommender: string;
  apply?: boolean | null;
  /** Recorded on the version that is saved. */
  author: string;
}

/** The tuning job. It computes on the calling thread. */
export async function runTuning(
  input: TuningInput,
  { db, log, ...control }: RunControl & { db: Database; log: Logger },
): Promise<TuningReport> {
  const pace = new Pace(control, 'Reading the log');
  await pace.reach(0);
  const replica = await loadInPlace(db, input.dataset, log);
  const { dataset, recommenders } = replica.configuration;
  const recommender = requireRecommender(recommenders, input.recommender);
  const report = await tune(replica, recommender, checkTuning(dataset, input), pace.part(0.03, 1));
  if (!input.apply || report.outcome !== 'WON') return report;

  await pace.part(1, 1, 'Saving').reach(0);
  try {
    const { version } = await applyTuning(db, dataset, report, { name: input.author, recommenders: null });
    return { ...report, outcome: 'APPLIED', savedVersion: version };
  } catch (error) {
    // The report is still worth having.
    if (await isSuperseded(error, report.tuned, () => requireDataset(db, dataset.name)))
      return { ...report, outcome: 'SUPERSEDED' };
    throw error;
  }
}
