import type { Pace } from '../evaluations/Pace.js';
import type { RecommenderSpec } from '../recommenders/Recommender.js';
import type { Period } from './earlierPeriods.js';
import { openStudy, type Study, type StudyPlan } from './openStudy.js';

/** A study of each period that has a query. They share the plan's queries evenly. */
export async function openStudies(
  periods: readonly Period[],
  spec: RecommenderSpec,
  plan: StudyPlan,
  pace: Pace,
): Promise<Study[]> {
  const { length } = periods;
  const studies: Study[] = [];
  for (const [index, period] of periods.entries())
    studies.push(
      await openStudy(period, spec, plan, pace.part(index / length, (index + 1) / length), 1 / length),
    );
  return studies.filter(({ queries }) => queries.length > 0);
}
