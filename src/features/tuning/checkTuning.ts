import { limits } from '../../platform/limits.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import type { Dataset } from '../datasets/Dataset.js';
import { checkContext } from '../evaluations/checkContext.js';

export interface TuningPlan {
  /** Roughly, on one core. */
  seconds: number;
  /** Whether to learn a mix as well as the walk. */
  mix: boolean;
  context: readonly string[] | null;
}

export function checkTuning(dataset: Dataset, options: Draft<TuningPlan>): TuningPlan {
  const seconds = options.seconds ?? 90;
  checkRange(seconds, { min: 5, max: limits.tuningSeconds }, ['seconds']);
  return { seconds, mix: options.mix ?? true, context: checkContext(dataset, options.context, ['context']) };
}
