import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { limits } from '../../platform/limits.js';
import { checkLength } from '../checks/checkLength.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Dataset } from '../datasets/Dataset.js';
import { requireDomain } from '../datasets/requireDomain.js';

/** The logged domains that an application knows when it asks. Null leaves it to the log. */
export function checkContext(
  dataset: Dataset,
  given: readonly string[] | null | undefined,
  field: FieldPath,
): string[] | null {
  if (!given) return null;
  checkLength(given, 0, limits.domains, field);
  return given.map((each, index) => {
    const { kind, name } = requireDomain(dataset, each, [...field, index]);
    if (kind === 'logged') return name;
    const message = `"${name}" is computed, and "context" takes logged domains. ${choicesOf(dataset.loggedDomains)}`;
    throw new MeanderError('BAD_USER_INPUT', message, [...field, index]);
  });
}
