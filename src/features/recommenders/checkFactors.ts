import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Dataset } from '../datasets/Dataset.js';
import { domainsOf } from '../datasets/domainsOf.js';
import { requireDomain } from '../datasets/requireDomain.js';
import { checkWeight } from '../events/checkWeight.js';
import type { Factor } from './Recommender.js';
import type { FactorDraft } from './RecommenderDraft.js';

export function checkFactors(
  dataset: Dataset,
  target: string,
  drafts: readonly FactorDraft[],
  field: FieldPath,
): Factor[] {
  checkLength(drafts, 1, limits.factors, field);
  const factors = drafts.map((draft, index) => {
    const at = [...field, index];
    const domains = checkDomains(dataset, target, draft.domains, [...at, 'domains']);
    const restartWeight = draft.restartWeight ?? 1;
    checkWeight(draft.weight, [...at, 'weight']);
    checkRange(restartWeight, { min: 0, max: limits.maxWeight }, [...at, 'restartWeight']);
    if (restartWeight > 0) checkWeight(restartWeight, [...at, 'restartWeight']);
    return { domains, weight: draft.weight, restartWeight };
  });
  checkDistinct(factors, ({ domains }) => `The factor ${JSON.stringify(domains.toSorted())}`, field);
  return factors;
}

function checkDomains(
  dataset: Dataset,
  target: string,
  given: readonly string[],
  field: FieldPath,
): string[] {
  checkLength(given, 1, limits.domainsPerFactor, field);
  const domains = given.map((name, index) => requireDomain(dataset, name, [...field, index]).name);
  checkDistinct(domains, (name) => `The domain "${name}"`, field);
  if (domains.includes(target)) {
    const others = [...domainsOf(dataset).values()].filter(({ name }) => name !== target);
    const message = `A factor cannot hold the target, "${target}". ${choicesOf(others)}`;
    throw new MeanderError('BAD_USER_INPUT', message, [...field, domains.indexOf(target)]);
  }
  return domains;
}
