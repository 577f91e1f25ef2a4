import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import { isStorable } from '../checks/isStorable.js';
import type { Condition } from './Rules.js';

/** Checks the form of conditions, for requests and rules alike. Whether the attributes exist is left to the caller. */
export function checkConditions(conditions: readonly Condition[], field: FieldPath): Condition[] {
  checkLength(conditions, 0, limits.rules, field);
  return conditions.map((condition, index) => checkCondition(condition, [...field, index]));
}

function checkCondition(condition: Condition, field: FieldPath): Condition {
  const { attribute, in: among = null, notIn = null, gte = null, lte = null } = condition;
  const refuse = (message: string, ...path: FieldPath): never => {
    throw new MeanderError('BAD_USER_INPUT', message, [...field, ...path]);
  };
  if (attribute === '' || !isStorable(attribute)) refuse('A condition must name an attribute.', 'attribute');
  if ([among, notIn, gte, lte].every((test) => test === null)) {
    refuse(`The condition on "${attribute}" tests nothing. Give in, notIn, gte or lte.`);
  }
  for (const test of ['in', 'notIn'] as const) {
    const values = condition[test] ?? [];
    checkLength(values, 0, limits.keysPerList, [...field, test]);
    const index = values.findIndex((value) => !isStorable(value));
    if (index >= 0) refuse('A value must be valid Unicode, and cannot hold NUL.', test, index);
  }
  for (const test of ['gte', 'lte'] as const) {
    if (!Number.isFinite(condition[test] ?? 0)) refuse(`"${test}" must be a finite number.`, test);
  }
  if (gte !== null && lte !== null && gte > lte)
    refuse(`No number is at least ${gte} and at most ${lte}.`, 'lte');
  return { attribute, in: among, notIn, gte, lte };
}
