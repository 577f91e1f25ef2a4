import { Exam, type Trial } from '../evaluations/Exam.js';
import { Holdout } from '../evaluations/Holdout.js';

/** Of the training events, the parts that train in each earlier period. The rest of them is what it predicts. */
const TRAINING_SHARES = [0.95, 0.9, 0.85, 0.8];

/** Events to learn from, with the log as it stood before them. */
export interface Period {
  exam: Exam;
  trials: readonly Trial[];
}

/**
 * The same exam at earlier cuts, latest first. One period holds only a few fashions, however many users it has, so it
 * cannot tell how fashions fade. All lie within the training events, and so hold nothing that the result is checked on.
 */
export async function earlierPeriods({ holdout, target, excludeSeen, context }: Exam): Promise<Period[]> {
  if (holdout.summary.kind !== 'TIME') return [];
  const periods: Period[] = [];
  for (const earlier of Holdout.atEachCut(holdout.training, TRAINING_SHARES)) {
    const exam = await Exam.open(earlier, target.name, excludeSeen, context);
    if (exam.trials.length > 0) periods.push({ exam, trials: exam.trials });
  }
  return periods;
}
