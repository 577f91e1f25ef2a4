import { type FieldPath, MeanderError } from '../../platform/errors/MeanderError.js';
import { choicesOf } from '../checks/choicesOf.js';
import type { Attribute, Dataset } from './Dataset.js';

/** Finds an attribute of a domain by a name in any letter case, or fails with the valid choices. */
export function requireAttribute(
  dataset: Dataset,
  domain: string,
  name: string,
  field?: FieldPath,
): Attribute {
  const attributes = dataset.loggedDomains.find((logged) => logged.name === domain)?.attributes ?? [];
  const wanted = name.toLowerCase();
  const attribute = attributes.find((candidate) => candidate.name.toLowerCase() === wanted);
  if (attribute) return attribute;
  const message = `The domain "${domain}" has no attribute "${name}". ${choicesOf(attributes)}`;
  throw new MeanderError('BAD_USER_INPUT', message, field);
}
