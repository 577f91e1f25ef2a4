import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import type { Configuration } from '../live/Configuration.js';
import type { Recommender } from '../recommenders/Recommender.js';
import { requireRecommender } from '../recommenders/requireRecommender.js';
import { checkContext } from './checkContext.js';
import type { Scenario } from './EvaluationReport.js';

export type EvaluationOptions = Draft<{
  recommenders: readonly string[];
  scenarios: readonly Scenario[];
  baselines: boolean;
  factorSets: boolean;
  /** 0 for all. */
  sample: number;
  seed: number;
  context: readonly string[];
}>;

export interface EvaluationPlan {
  recommenders: Recommender[];
  target: string;
  scenarios: Scenario[];
  baselines: boolean;
  factorSets: boolean;
  sample: number;
  seed: number;
  context: string[] | null;
}

const WHOLE = { min: 0, max: 2 ** 31 - 1, whole: true };

/** Errors list `configuration`'s recommenders, so pass only those that the caller may see. */
export function checkEvaluation(
  { dataset, recommenders: saved }: Pick<Configuration, 'dataset' | 'recommenders'>,
  options: EvaluationOptions,
  field: FieldPath,
): EvaluationPlan {
  const names = options.recommenders ?? ['items'];
  const at = [...field, 'recommenders'];
  checkLength(names, 1, limits.evaluatedRecommenders, at);
  checkDistinct(names, (name) => `The recommender "${name}"`, at);
  const recommenders = names.map((name, index) => requireRecommender(saved, name, [...at, index]));
  const { target } = recommenders[0];
  const other = recommenders.findIndex((recommender) => recommender.target !== target);
  if (other >= 0) {
    const message = `"${names[0]}" ranks ${target} and "${names[other]}" ranks ${recommenders[other].target}. Evaluate them apart.`;
    throw new MeanderError('BAD_USER_INPUT', message, [...at, other]);
  }

  const scenarios = [...new Set<Scenario>(options.scenarios ?? ['NEW_ITEMS', 'REPEATS'])];
  checkLength(scenarios, 1, 2, [...field, 'scenarios']);
  const [sample, seed] = [options.sample ?? 1000, options.seed ?? 1];
  checkRange(sample, WHOLE, [...field, 'sample']);
  checkRange(seed, WHOLE, [...field, 'seed']);
  return {
    recommenders,
    target,
    scenarios,
    baselines: options.baselines ?? true,
    factorSets: options.factorSets ?? false,
    sample,
    seed,
    context: checkContext(dataset, options.context, [...field, 'context']),
  };
}
