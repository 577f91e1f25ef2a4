import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { checkFactors } from './checkFactors.js';
import { checkRules } from './checkRules.js';
import { completeSettings } from './completeSettings.js';
import type { RecommenderSpec, Settings } from './Recommender.js';
import type { RecommenderDraft } from './RecommenderDraft.js';
import { settingDefinitions } from './settingDefinitions.js';

/** For saving and for previews. A `Dataset` holds no biases, so the caller looks those up with `requireBias`. */
export function checkRecommender(
  dataset: Dataset,
  input: RecommenderDraft,
  field: FieldPath,
): RecommenderSpec {
  const target = requireDomain(dataset, input.target, [...field, 'target']).name;
  const factors = checkFactors(dataset, target, input.factors, [...field, 'factors']);
  const settings = completeSettings(input);
  for (const [name, { range }] of Object.entries(settingDefinitions)) {
    if (range) checkRange(settings[name as keyof Settings] as number, range, [...field, name]);
  }
  const rules = checkRules(dataset, target, input.rules ?? {}, [...field, 'rules']);
  const biases = [...(input.biases ?? [])];
  checkLength(biases, 0, limits.biasesPerRequest, [...field, 'biases']);
  checkDistinct(biases, (name) => `The bias "${name}"`, [...field, 'biases']);
  return { target, factors, settings, rules, biases };
}
