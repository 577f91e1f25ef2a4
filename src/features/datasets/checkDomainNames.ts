import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkDistinct } from '../checks/checkDistinct.js';
import { checkLength } from '../checks/checkLength.js';
import { checkDomainName } from './checkDomainName.js';

export function checkDomainNames(given: readonly string[], field: FieldPath): string[] {
  checkLength(given, 0, limits.domains, field);
  const names = given.map((name, index) => checkDomainName(name, [...field, index]));
  checkDistinct(names, (name) => `The domain "${name}"`, field);
  return names;
}
