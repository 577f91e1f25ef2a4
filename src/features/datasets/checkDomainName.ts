import type { FieldPath } from '../../platform/errors/MeanderError.js';
import { checkName } from '../checks/checkName.js';

/** Returns a new domain's name as it is stored: in lower case, with no space around it. */
export function checkDomainName(given: string, field?: FieldPath): string {
  const name = given.trim().toLowerCase();
  checkName(name, field);
  return name;
}
