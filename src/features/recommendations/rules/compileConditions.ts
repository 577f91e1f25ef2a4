import { numberIn } from '../../datasets/numberIn.js';
import { attributeValues } from '../../entities/attributeValues.js';
import type { Condition } from '../../recommenders/Rules.js';
import type { Model } from '../Model.js';
import { findAttribute } from './findAttribute.js';

/** Reads an attribute's values by target. An attribute that no target has is missing on all. */
export function attributeReader(
  { replica, target, targets }: Model,
  name: string,
): (target: number) => string[] {
  const attribute = findAttribute(replica.configuration.dataset, target, name);
  return (code) => (attribute ? attributeValues(targets.details[code]?.attributes, attribute.name) : []);
}

/** A test of whether a target passes every condition. */
export function compileConditions(
  model: Model,
  conditions: readonly Condition[],
): (target: number) => boolean {
  const tests = conditions.map(({ attribute, in: among, notIn, gte, lte }) => {
    const valuesOf = attributeReader(model, attribute);
    const [allowed, barred] = [among && new Set(among), notIn && new Set(notIn)];
    const isInRange = (value: string): boolean =>
      numberIn(value) >= (gte ?? -Infinity) && numberIn(value) <= (lte ?? Infinity);
    return (target: number): boolean => {
      const values = valuesOf(target);
      if (allowed && !values.some((value) => allowed.has(value))) return false;
      if (barred && values.some((value) => barred.has(value))) return false;
      return (gte == null && lte == null) || values.some(isInRange);
    };
  });
  return (target) => tests.every((test) => test(target));
}
