import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkChartRule } from '../charts/checkChartRule.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkRange } from '../checks/checkRange.js';
import type { Attribute, Dataset } from '../datasets/Dataset.js';
import { requireAttribute } from '../datasets/requireAttribute.js';
import { checkKey } from '../entities/checkKey.js';
import { checkConditions } from './checkConditions.js';
import type { BoostDraft, RulesDraft } from './RecommenderDraft.js';
import type { Boost, Cap, Condition, Pin, Rules } from './Rules.js';

type FindAttribute = (name: string, field: FieldPath) => Attribute;

/** Attributes must exist, since a misspelt `notIn` would let everything through. Keys need not exist yet. */
export function checkRules(dataset: Dataset, target: string, rules: RulesDraft, field: FieldPath): Rules {
  const find: FindAttribute = (name, at) => requireAttribute(dataset, target, name, [...at, 'attribute']);
  const checkEach = <In, Out>(part: string, list: In[], check: (rule: In, at: FieldPath) => Out): Out[] => {
    checkLength(list, 0, limits.rules, [...field, part]);
    return list.map((rule, index) => check(rule, [...field, part, index]));
  };

  const filters = checkTests(find, rules.filters ?? [], [...field, 'filters']);
  const boosts = checkEach('boosts', rules.boosts ?? [], (boost, at) => checkBoost(find, boost, at));
  const pins = checkEach('pins', rules.pins ?? [], checkPin);
  checkDistinct(pins, (pin) => `A pin of "${pin.key}"`, [...field, 'pins']);
  checkDistinct(pins, (pin) => `A pin at position ${pin.position}`, [...field, 'pins']);
  const caps = checkEach('caps', rules.caps ?? [], (cap, at) => checkCap(find, cap, at));
  checkDistinct(caps, (cap) => `A cap on "${cap.attribute}"`, [...field, 'caps']);
  checkLength(rules.fallbackCharts ?? [], 0, limits.fallbackCharts, [...field, 'fallbackCharts']);
  const fallbackCharts = checkEach('fallbackCharts', rules.fallbackCharts ?? [], checkChartRule);
  return { filters, boosts, pins, caps, fallbackCharts };
}

function checkTests(find: FindAttribute, conditions: Condition[], field: FieldPath): Condition[] {
  return checkConditions(conditions, field).map((condition, index) => ({
    ...condition,
    attribute: find(condition.attribute, [...field, index]).name,
  }));
}

function checkBoost(find: FindAttribute, boost: BoostDraft, field: FieldPath): Boost {
  const { multiplier } = boost;
  checkRange(multiplier, { min: 1 / limits.maxMultiplier, max: limits.maxMultiplier }, [
    ...field,
    'multiplier',
  ]);
  const keys = boost.keys ?? [];
  checkLength(keys, 0, limits.keysPerList, [...field, 'keys']);
  keys.forEach((key, index) => checkKey(key, [...field, 'keys', index]));
  const where = checkTests(find, boost.where ?? [], [...field, 'where']);
  if (keys.length === 0 && where.length === 0) {
    throw new MeanderError('BAD_USER_INPUT', 'A boost needs keys, conditions in "where", or both.', field);
  }
  return { keys: [...new Set(keys)], where, multiplier };
}

function checkPin({ key, position }: Pin, field: FieldPath): Pin {
  checkKey(key, [...field, 'key']);
  checkRange(position, { min: 1, max: limits.pagingDepth, whole: true }, [...field, 'position']);
  return { key, position };
}

function checkCap(find: FindAttribute, { attribute, max }: Cap, field: FieldPath): Cap {
  checkRange(max, { min: 1, max: limits.pageSize, whole: true }, [...field, 'max']);
  return { attribute: find(attribute, field).name, max };
}
