import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkChartRule } from '../charts/checkChartRule.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkName } from '../checks/checkName.js';
import { checkRange } from '../checks/checkRange.js';
import type { Draft } from '../checks/Draft.js';
import { checkDomainKey } from '../datasets/checkDomainKey.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDomain } from '../datasets/requireDomain.js';
import type { EntityRef } from '../entities/EntityRef.js';
import { checkWeight } from '../events/checkWeight.js';
import type { Bias } from './Bias.js';

export interface BiasDraft extends Draft<Omit<Bias, 'name' | 'entities'>> {
  name: string;
  entities: readonly (EntityRef & { weight?: number | null })[];
}

/** For saved and inline biases alike. Keys need not exist yet: a promotion may be ready before its products. */
export function checkBias(dataset: Dataset, input: BiasDraft, field: FieldPath): Bias {
  const { name, strength = null, share = null, maxResults = null, startsAt = null, endsAt = null } = input;
  checkName(name, [...field, 'name']);

  const chart = input.chart ? checkChartRule(input.chart, [...field, 'chart']) : null;
  if (chart && input.entities.length > 0) {
    const message = 'A bias leans toward a chart or toward entities. With "chart", leave "entities" empty.';
    throw new MeanderError('BAD_USER_INPUT', message, [...field, 'entities']);
  }
  checkLength(input.entities, chart ? 0 : 1, limits.seeds, [...field, 'entities']);
  const entities = checkRefs(dataset, input.entities, [...field, 'entities']).map((ref, index) => {
    const weight = input.entities[index].weight ?? 1;
    checkWeight(weight, [...field, 'entities', index, 'weight']);
    return { ...ref, weight };
  });

  if ((strength === null) === (share === null)) {
    const message = 'Give exactly one of "strength" and "share".';
    throw new MeanderError('BAD_USER_INPUT', message, [...field, share === null ? 'strength' : 'share']);
  }
  if (strength !== null) checkRange(strength, { min: 0, max: 1 }, [...field, 'strength']);
  if (share !== null) checkRange(share, { min: 0, max: 1 }, [...field, 'share']);
  if (maxResults !== null) {
    checkRange(maxResults, { min: 1, max: limits.pageSize, whole: true }, [...field, 'maxResults']);
  }
  if (startsAt && endsAt && endsAt <= startsAt) {
    throw new MeanderError('BAD_USER_INPUT', '"endsAt" must be later than "startsAt".', [...field, 'endsAt']);
  }

  checkLength(input.when ?? [], 0, limits.seeds, [...field, 'when']);
  const when = checkRefs(dataset, input.when ?? [], [...field, 'when']);
  return { name, entities, chart, strength, share, maxResults, startsAt, endsAt, when };
}

function checkRefs(dataset: Dataset, given: readonly EntityRef[], field: FieldPath): EntityRef[] {
  const refs = given.map((ref, index) => {
    const domain = requireDomain(dataset, ref.domain, [...field, index, 'domain']);
    checkDomainKey(domain, ref.key, [...field, index, 'key']);
    return { domain: domain.name, key: ref.key };
  });
  checkDistinct(refs, ({ domain, key }) => `The ${domain} ${JSON.stringify(key)}`, field);
  return refs;
}
