import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { checkFactors } from './checkFactors.js';
import { checkMix } from './checkMix.js';
import { checkRules } from './checkRules.js';
import { completeSettings } from './completeSettings.js';
import { methodDescriptions } from './methodDescriptions.js';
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
  if (!Object.hasOwn(methodDescriptions, settings.method)) {
    const choices = choicesOf(Object.keys(methodDescriptions).map((name) => ({ name })));
    throw new MeanderError('BAD_USER_INPUT', `There is no method "${settings.method}". ${choices}`, [
      ...field,
      'method',
    ]);
  }
  for (const [name, { range }] of Object.entries(settingDefinitions)) {
    if (range) checkRange(settings[name as keyof Settings] as number, range, [...field, name]);
  }
  const mix = checkMix(factors, input.mix ?? [], [...field, 'mix']);
  const rules = checkRules(dataset, target, input.rules ?? {}, [...field, 'rules']);
  const biases = [...(input.biases ?? [])];
  checkLength(biases, 0, limits.biasesPerRequest, [...field, 'biases']);
  checkDistinct(biases, (name) => `The bias "${name}"`, [...field, 'biases']);
  return { target, factors, settings, mix, rules, biases };
}
